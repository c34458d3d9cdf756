-- Ids run from 0 in the order of spelling, so an engine can break ties by id.
select
    word,
    (row_number() over (order by word) - 1)::integer as word_id
from counted_words
group by word
