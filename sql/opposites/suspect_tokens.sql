-- Where the suspects' words stand, with the token to either side; NULL past the sentence.
-- Rows are sampled by their length, which does not depend on how the text was split into files.
-- A later row of a long line leaves its first token to the row before, which sees both sides of it.
with padded as (
    select
        sentence_key(part_id, sentence) as sentence,
        tokens_before + (tokens_before > 0)::integer as skipped,
        if(tokens_before = 0, [null::integer], []) || type_ids || coalesce(next_type_ids[:2], [])
            as ids,
        len(type_ids) + (tokens_before = 0)::integer as length
    from selected_sentences
    where len(type_ids) % $one_in = 0
),

places as (
    select
        sentence,
        skipped + generate_subscripts(ids[2:length + 1], 1)::integer as position,
        unnest(ids[:length]) as type_before,
        unnest(ids[2:length + 1]) as type_id,
        unnest(ids[3:length + 2]) as type_after
    from padded
)

select
    places.* exclude (type_id),
    suspect_types.word_id
from places
inner join suspect_types on places.type_id = suspect_types.type_id
