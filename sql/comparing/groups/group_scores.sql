-- The word's similarity to every other in one group. Words that are seen under five times there
-- match by chance, and are left out.
with known as (
    select word from word_frequencies
    where coalesce(occurrences, word_total) >= 5 and (word = $word or regexp_matches(word, '\pL'))
)

select
    $place::integer as place,
    similarities.neighbour,
    similarities.score,
    row_number() over (order by round(similarities.score, 9) desc, similarities.neighbour asc) as rank
from similarities
semi join known on similarities.neighbour = known.word
where similarities.word = $word and $word in (select known.word from known)
