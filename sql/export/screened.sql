-- The first neighbours of every list, each with the first reason to leave it out, if there is one.
-- A word without a list of its own is taken to rank the other as the other ranks it.
with listed as (
    select * from neighbours
    where rank <= greatest($top, $shown) and round(score, 9) >= $min_score
),

pairs as (
    select
        own.*,
        case
            when vocabulary.is_headword then back.rank
            else own.rank
        end as back_rank,
        least(own.score, back.score) as lower_score
    from listed as own
    inner join vocabulary on own.neighbour = vocabulary.word
    left join listed as back on own.word = back.neighbour and own.neighbour = back.word
)

select
    pairs.word,
    pairs.rank,
    pairs.neighbour,
    pairs.score,
    round(pairs.lower_score / sqrt(greatest(pairs.rank, pairs.back_rank)), 9) as confidence,
    case
        when own.step <= coalesce(other.step, 3) then own.reason
        when other.step is not null then other.reason
        when flagged.word is not null then 'likely opposites'
        when pairs.rank > $top or coalesce(pairs.back_rank > $top, true)
            then 'not in each other''s first ' || $top
    end as reason
from pairs
left join doubtful_words as own on pairs.word = own.word
left join doubtful_words as other on pairs.neighbour = other.word
left join flagged on pairs.word = flagged.word and pairs.neighbour = flagged.neighbour
