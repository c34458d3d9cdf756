-- The definition of a list. One row per word and rank.
-- Rounding hides the order of summation, so that lists do not depend on the engine or the threads.
-- Ties go by spelling, which ids follow.
select
    word_id,
    row_number() over (
        partition by word_id order by round(score, 9) desc, neighbour_id asc
    )::integer as rank,
    neighbour_id,
    score
from scored_pairs
where round(score, 9) > 0 and round(score, 9) >= $min_score
qualify rank <= $top
order by word_id, rank
