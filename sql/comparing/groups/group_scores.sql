-- The word's similarity to every other in one group. Words that are seen under five times there
-- match by chance, and are left out.
with known as (
    select word from word_frequencies
    where coalesce(occurrences, word_total) >= 5 and (word = $word or regexp_matches(word, '\pL'))
),

own as (
    select * from similarities
    where word = $word
)

select
    $place::integer as place,
    known.word as neighbour,
    coalesce(own.score, 0) as score,
    row_number() over (order by round(own.score, 9) desc nulls last, known.word asc) as rank
from known
left join own on known.word = own.neighbour
where known.word <> $word and $word in (select frequent.word from known as frequent)
