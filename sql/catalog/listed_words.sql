-- A model's compared words, and those of them that have a list.
select
    list(word order by word) as words,
    list(word order by word) filter (where is_headword) as headwords
from vocabulary
