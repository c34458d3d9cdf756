-- The start of one model's lists for the words to judge.
select
    word,
    neighbour
from neighbours
where rank <= $top and word in (select asked_words.word from asked_words)
