-- The words that a stretch of n-grams adds to its batch's.
with spellings as (
    select distinct unnest([w1, w2, w3, w4, w5][:n]) as word
    from parsed
    where problem is null and frequency > 0
)

select
    (select count(*) from batch_words) + row_number() over () as word_id,
    spellings.word
from spellings
anti join batch_words on spellings.word = batch_words.word
