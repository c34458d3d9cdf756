-- The contrasted pairs of which one word is in the other's list, both ways round. They are mutual
-- if one is among the other's first 10, and that among its first 20.
with listed as (
    select
        lists.word_id,
        lists.neighbour_id,
        min(lists.rank) as rank
    from (
        select * exclude (score) from candidate_ids
        where rank <= 100
        union all by name
        select
            word_id,
            neighbour_id
        from vector_pairs
        where vector_rank is not null
    ) as lists
    semi join signs on lists.word_id = signs.word_id and lists.neighbour_id = signs.neighbour_id
    group by lists.word_id, lists.neighbour_id
),

both_ways as (
    select
        unnest([word_id, neighbour_id]) as word_id,
        unnest([neighbour_id, word_id]) as neighbour_id,
        rank
    from listed
)

select
    word_id,
    neighbour_id,
    count(rank) = 2 and max(rank) <= 20 and min(rank) <= 10 as is_mutual
from both_ways
group by word_id, neighbour_id
