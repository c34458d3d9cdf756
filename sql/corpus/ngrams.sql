-- N-grams as loaded, and orders 1 to 3 of running text. One row per source and n-gram.
with coded as (
    select
        inputs.source,
        ngram_counts.* exclude (part_id)
    from _distsim.ngram_counts
    -- Left joins throughout: an inner one makes DuckDB expect few rows, and plan joins badly.
    left join inputs on ngram_counts.part_id = inputs.part_id
    where
        ngram_counts.part_id in (
            select selected.part_id from inputs as selected
            where selected.is_selected
        )
    union all by name
    select
        source,
        1 as n,
        first_code as w1,
        sum(frequency)::bigint as frequency
    from continuations
    group by all
    union all by name
    select
        source,
        2 as n,
        first_code as w1,
        second_code as w2,
        sum(frequency)::bigint as frequency
    from continuations
    where second_code is not null
    group by all
    union all by name
    select
        source,
        3 as n,
        first_code as w1,
        second_code as w2,
        third_code as w3,
        sum(frequency)::bigint as frequency
    from continuations
    where third_code is not null
    group by all
)

select
    coded.source,
    coded.n,
    first_word.word as w1,
    second_word.word as w2,
    third_word.word as w3,
    fourth_word.word as w4,
    fifth_word.word as w5,
    coded.frequency
from coded
left join _distsim.words as first_word on coded.w1 = first_word.word_id
left join _distsim.words as second_word on coded.w2 = second_word.word_id
left join _distsim.words as third_word on coded.w3 = third_word.word_id
left join _distsim.words as fourth_word on coded.w4 = fourth_word.word_id
left join _distsim.words as fifth_word on coded.w5 = fifth_word.word_id
