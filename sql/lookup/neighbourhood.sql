-- The stored scores among a word and its first neighbours. One row per pair that a list has.
with members as (
    select $word_id::integer as word_id
    union all
    select neighbour_id as word_id from neighbour_ids
    where word_id = $word_id and rank <= $top
)

select
    one.word,
    other.word as neighbour,
    neighbour_ids.score
from neighbour_ids
inner join vocabulary as one on neighbour_ids.word_id = one.word_id
inner join vocabulary as other on neighbour_ids.neighbour_id = other.word_id
where
    neighbour_ids.word_id in (select members.word_id from members)
    and neighbour_ids.neighbour_id in (select members.word_id from members)
order by neighbour_ids.word_id <> $word_id, neighbour_ids.word_id, neighbour_ids.rank
