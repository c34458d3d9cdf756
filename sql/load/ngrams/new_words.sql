-- The words that a stretch of n-grams adds to those read so far.
with spellings as (
    select distinct word from found
)

select
    (select count(*) from batch_words) + row_number() over () as word_id,
    spellings.word
from spellings
anti join batch_words on spellings.word = batch_words.word
