-- Each word of the running text with the two that follow it, as codes of ngram_words; NULL stands
-- past the end of the sentence. Rows repeat, and each token starts one.
with type_rows as (
    select
        source,
        unnest(type_ids) as first_type,
        unnest((type_ids || coalesce(next_type_ids, []))[2:len(type_ids) + 1]) as second_type,
        unnest((type_ids || coalesce(next_type_ids, []))[3:len(type_ids) + 2]) as third_type,
        1::bigint as frequency
    from selected_sentences
    union all by name
    select
        inputs.source,
        type_trigrams.* exclude (part_id)
    from _distsim.type_trigrams
    inner join inputs on type_trigrams.part_id = inputs.part_id
    where inputs.is_selected
),

all_types as (
    select
        type_id,
        word_id
    from _distsim.token_types
    union all by name
    select -1 as type_id
),

-- Passed through a list, the types look smaller than the tokens, and are the ones held in memory.
types as not materialized (
    select unnest(list(all_types), recursive := true) from all_types
)

select
    type_rows.source,
    first_word.word_id as first_code,
    second_word.word_id as second_code,
    third_word.word_id as third_code,
    type_rows.frequency
from type_rows
inner join types as first_word on type_rows.first_type = first_word.type_id
inner join types as second_word on coalesce(type_rows.second_type, -1) = second_word.type_id
inner join types as third_word on coalesce(type_rows.third_type, -1) = third_word.type_id
