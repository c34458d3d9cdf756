-- A block's best neighbours in each other block. The self-join gives some pairs more than once.
select
    word_id,
    neighbour_id,
    max(score) as score
from partial_lists
where word_id between $first_id and $last_id
group by word_id, neighbour_id
