-- The word's frequency in each group, and its similarity there to each of its main neighbours:
-- those with the largest sum of 1 / (rank + 3) over the groups, where a group in which the word is
-- rare counts less. One row per group and neighbour.
with votes as (
    select
        group_scores.neighbour,
        sum(groups.frequency / (groups.frequency + 30) / (group_scores.rank + 3)) as votes
    from group_scores
    inner join group_frequencies as groups on group_scores.place = groups.place
    where group_scores.score > 0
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
    groups."group",
    groups.words,
    groups.frequency,
    1e6 * groups.frequency / groups.words as per_million,
    main_neighbours.neighbour,
    group_scores.score as similarity,
    if(group_scores.score > 0, group_scores.rank, null) as rank
from group_frequencies as groups
left join main_neighbours on true
left join group_scores
    on groups.place = group_scores.place and main_neighbours.neighbour = group_scores.neighbour
order by groups.place, main_neighbours.standing
