-- The contrasted pairs of which one word is in the other's list, both ways round.
select distinct
    unnest([lists.word_id, lists.neighbour_id]) as word_id,
    unnest([lists.neighbour_id, lists.word_id]) as neighbour_id
from candidate_ids as lists
semi join signs on lists.word_id = signs.word_id and lists.neighbour_id = signs.neighbour_id
where lists.rank <= 100
