-- The candidates of which both words have a vector, in the order of the words.
select
    word_id,
    neighbour_id,
    rank
from candidate_ids
where
    word_id in (select vectors.word_id from vectors)
    and neighbour_id in (select vectors.word_id from vectors)
order by word_id, rank
