-- The words that are frequent enough on both sides, numbered from 0.
select
    word,
    first_id,
    second_id,
    (row_number() over (order by word) - 1)::integer as word_id
from word_counts
where least(first_frequency, second_frequency) >= $min_frequency
