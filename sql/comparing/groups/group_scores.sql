-- The word's similarity to every other in one group. What is seen under five times there matches
-- by chance: such a word gets no rank, and the word itself no scores.
with known as (
    select
        word,
        coalesce(occurrences, word_total) >= 5 as is_frequent
    from word_frequencies
    where word = $word or regexp_matches(word, '\pL')
),

own as (
    select * from similarities
    where word = $word
)

select
    $place::integer as place,
    known.word as neighbour,
    coalesce(own.score, 0) as score,
    case
        when known.is_frequent and own.score > 0
            then row_number() over (
                partition by known.is_frequent
                order by round(own.score, 9) desc nulls last, known.word asc
            )
    end as rank
from known
left join own on known.word = own.neighbour
where
    known.word <> $word and (select bool_or(one.word = $word and one.is_frequent) from known as one)
