-- How the suspects meet in sentences, and how much more often than by chance they stand near each
-- other. One row per ordered pair.
with totals as (
    select
        word_id,
        sum(tokens) as tokens
    from suspect_counts
    group by word_id
)

select
    counted.word_id,
    counted.neighbour_id,
    sum(counted.near)::bigint as near,
    greatest(0, sum(counted.near) - 14 * any_value(own.tokens::double * other.tokens) / $tokens)
        as beyond_chance,
    sum(counted.parallel)::bigint as parallel
from meeting_counts as counted
inner join totals as own on counted.word_id = own.word_id
inner join totals as other on counted.neighbour_id = other.word_id
group by counted.word_id, counted.neighbour_id
