-- The distinct words that the contexts give.
select distinct word from occurrences
