-- Each word with the two that follow it, counted; NULL stands past the end of the sentence.
-- Every token starts exactly one row, so the shorter n-grams are sums of these.
with within_pieces as (
    select
        new_sentences.part_id,
        cuts.next_type,
        cuts.type_after_next,
        unnest(new_sentences.type_numbers) as first_type,
        unnest(new_sentences.type_numbers[2:]) as second_type,
        unnest(new_sentences.type_numbers[3:]) as third_type
    from new_sentences
    left join cuts on new_sentences.rowid = cuts.piece
),

following as (
    select
        part_id,
        first_type,
        coalesce(second_type, next_type) as second_type,
        coalesce(third_type, if(second_type is null, type_after_next, next_type)) as third_type
    from within_pieces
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
