-- Each word with the two that follow it, counted; NULL stands past the end of the sentence.
-- Every token starts exactly one row, so the shorter n-grams are sums of these.
with following as (
    select
        part_id,
        unnest(type_numbers) as first_type,
        unnest(type_numbers[2:]) as second_type,
        unnest(type_numbers[3:]) as third_type
    from new_sentences
)

select
    following.part_id,
    first_word.word_id as w1,
    second_word.word_id as w2,
    third_word.word_id as w3,
    count(*) as frequency
from following
-- DuckDB joins by array if the join is an inner one and it knows the key's range, as it does
-- for a remainder. This one changes no number.
inner join type_words as first_word on following.first_type % 2147483647 = first_word.type_number
inner join type_words as second_word
    on coalesce(following.second_type, -1) % 2147483647 = second_word.type_number
inner join type_words as third_word
    on coalesce(following.third_type, -1) % 2147483647 = third_word.type_number
group by all
