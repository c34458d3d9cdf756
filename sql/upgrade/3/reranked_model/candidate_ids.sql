-- The stored lists, by id, with the measure's scores. One row per word and rank.
select
    neighbour_ids.* replace (
        neighbour_ids.score / own.factor / coalesce(other.factor, 1)
        * case when opposites.word_id is null then 1 else 2 end as score
    )
from neighbour_ids
inner join adjustments as own on neighbour_ids.word_id = own.word_id
left join adjustments as other on neighbour_ids.neighbour_id = other.word_id
left join opposites
    on
        neighbour_ids.word_id = opposites.word_id
        and neighbour_ids.neighbour_id = opposites.neighbour_id
