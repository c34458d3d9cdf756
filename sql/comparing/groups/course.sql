-- The word's frequency in each group, and its similarity there to each of its main neighbours:
-- those with the largest sum of 1 / (rank + 3) over the groups, where a group in which the word is
-- rare counts less. One row per group and neighbour.
with votes as (
    select
        group_scores.neighbour,
        sum(totals.frequency / (totals.frequency + 30) / (group_scores.rank + 3)) as votes
    from group_scores
    inner join group_frequencies as totals on group_scores.place = totals.place
    where group_scores.rank is not null
    group by group_scores.neighbour
),

main_neighbours as (
    select
        neighbour,
        row_number() over (order by round(votes, 9) desc, neighbour asc) as standing
    from votes
    qualify standing <= $top
)

select
    totals."group",
    totals.words,
    totals.frequency,
    1e6 * totals.frequency / totals.words as per_million,
    main_neighbours.neighbour,
    group_scores.score as similarity,
    group_scores.rank
from group_frequencies as totals
left join main_neighbours on true
left join group_scores
    on totals.place = group_scores.place and main_neighbours.neighbour = group_scores.neighbour
order by totals.place, main_neighbours.standing
