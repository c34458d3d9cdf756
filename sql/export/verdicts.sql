-- The judged pairs, both ways round. A verdict on the pair as it stands outranks one on its
-- reverse.
with both_ways as (
    select
        unnest([word, neighbour]) as word,
        unnest([neighbour, word]) as neighbour,
        unnest([0, 1]) as is_reverse,
        is_synonym
    from consensus
)

select
    word,
    neighbour,
    arg_min(is_synonym, is_reverse) as is_synonym
from both_ways
where is_reverse = 0 or $both_ways
group by word, neighbour
