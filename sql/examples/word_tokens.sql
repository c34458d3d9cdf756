-- The tokens of those types in the model's sources. One row per word and token.
-- spot is the token's place in the store. A low rank_key means a sentence of a readable length.
with long_lines as (
    select
        part_id,
        sentence,
        max(tokens_before + len(type_ids)) as length
    from _distsim.sentences
    where tokens_before > 0
    group by part_id, sentence
),

-- Beside an unnest, these would be computed for every token.
ranked_rows as (
    select
        sentences.part_id,
        sentences.sentence,
        sentences.tokens_before,
        sentences.document,
        sentences.stored_row << 28 as row_spot,
        least(abs(coalesce(long_lines.length, len(sentences.type_ids)) - 18), 100) << 56 as misfit,
        sentences.type_ids
    from selected_sentences as sentences
    left join long_lines
        on sentences.part_id = long_lines.part_id and sentences.sentence = long_lines.sentence
),

places as (
    select
        * exclude (type_ids),
        generate_subscripts(type_ids, 1) as place,
        unnest(type_ids) as type_id
    from ranked_rows
)

select
    word_types.word_number,
    places.part_id,
    places.sentence,
    places.document,
    places.tokens_before + places.place as position,
    places.row_spot + places.place as spot,
    places.misfit + spot as rank_key
from places
inner join word_types on places.type_id = word_types.type_id
