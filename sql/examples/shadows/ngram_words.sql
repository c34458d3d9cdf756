-- Stands in for ngram_words: the words of the sample's n-grams, tagged or not.
with spelled as (
    select distinct unnest([w1, w2, w3]) as word from ngrams
)

select
    (row_number() over (order by word))::integer as code,
    word
from spelled
where word is not null
