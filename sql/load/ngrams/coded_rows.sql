-- The rows of a stretch of n-grams, with ids for words.
select
    parsed.part_id,
    parsed.n::integer as n,
    first_word.word_id as w1,
    second_word.word_id as w2,
    third_word.word_id as w3,
    fourth_word.word_id as w4,
    fifth_word.word_id as w5,
    parsed.frequency
from parsed
inner join batch_words as first_word on parsed.w1 = first_word.word
left join batch_words as second_word on parsed.w2 = second_word.word
left join batch_words as third_word on parsed.w3 = third_word.word
left join batch_words as fourth_word on parsed.w4 = fourth_word.word
left join batch_words as fifth_word on parsed.w5 = fifth_word.word
where parsed.problem is null and parsed.frequency > 0
