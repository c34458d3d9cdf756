-- The model's kinds of token, each with the word that it counts for, and whether it is a name.
select
    token_counts.form,
    token_counts.pos,
    token_counts.frequency,
    token_readings.lemma,
    token_readings.share,
    coalesce(token_counts.pos = 'PROPN', regexp_matches(token_types.form, '^\p{Lu}'), false)
        as is_capitalised
from token_counts
inner join token_readings on token_counts.type_id = token_readings.type_id
left join _distsim.token_types on token_counts.type_id = token_types.type_id
