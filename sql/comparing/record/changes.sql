-- The tested words with their first ten neighbours on each side. One is gained or lost if it is
-- among these on one side only; those that moved furthest come first.
with one as (
    select * from first_neighbours
    where rank <= 100
),

other as (
    select * from second_neighbours
    where rank <= 100
),

pairs as (
    select
        coalesce(one.word, other.word) as word,
        coalesce(one.neighbour, other.neighbour) as neighbour,
        coalesce(one.rank, 101) as first_rank,
        coalesce(other.rank, 101) as second_rank
    from one
    full join other on one.word = other.word and one.neighbour = other.neighbour
    where least(first_rank, second_rank) <= 10
),

lists as (
    select
        word,
        list(neighbour order by first_rank) filter (where first_rank <= 10) as first_neighbours,
        list(neighbour order by second_rank) filter (where second_rank <= 10) as second_neighbours,
        list(neighbour order by second_rank / first_rank, second_rank)
        filter (where first_rank > 10) as gained,
        list(neighbour order by first_rank / second_rank, first_rank)
        filter (where second_rank > 10) as lost
    from pairs
    group by word
)

select
    $name as comparison,
    discoveries.*,
    coalesce(lists.first_neighbours, []) as first_neighbours,
    coalesce(lists.second_neighbours, []) as second_neighbours,
    coalesce(lists.gained, []) as gained,
    coalesce(lists.lost, []) as lost
from discoveries
left join lists on discoveries.word = lists.word
