-- The token types of the text, with their frequencies.
with counted as (
    select
        type_id,
        count(*) as frequency
    from (select unnest(type_ids) as type_id from read_rows) as tokens
    group by type_id
)

select
    token_types.type_id,
    words.word as form,
    token_types.lemma,
    token_types.pos,
    counted.frequency
from counted
inner join _distsim.token_types on counted.type_id = token_types.type_id
inner join _distsim.words on token_types.word_id = words.word_id
