-- The pairs that a model with vectors has re-ranked.
select
    word_id,
    neighbour_id
from candidate_ids
union all
select
    word_id,
    neighbour_id
from vector_pairs
