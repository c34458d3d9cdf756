-- The size and a digest of --words and of --headwords; NULL without them.
with lists as (
    select
        list_sort(list_distinct(list_transform($words::varchar[], lambda word: fold(word))))
            as words,
        list_sort(list_distinct(list_transform($headwords::varchar[], lambda word: fold(word))))
            as headwords
)

select
    len(words) as listed_words,
    len(headwords) as listed_headwords,
    md5(words::varchar) as words_digest,
    md5(headwords::varchar) as headwords_digest
from lists
