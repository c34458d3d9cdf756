-- The words that are frequent enough on both sides, numbered from 0, each with the harmonic mean of
-- its two frequencies.
select
    word,
    first_id,
    second_id,
    2 / (1 / first_frequency + 1 / second_frequency) as occurrences,
    (row_number() over (order by word) - 1)::integer as word_id
from word_counts
where least(first_frequency, second_frequency) >= $min_frequency
