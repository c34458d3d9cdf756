-- The distinct words that the contexts give.
select distinct
    word,
    false as repeats
from occurrences
