-- A point's lists down to a floor, in the shape of a model's.
select
    headword.word,
    grid_lists.rank,
    candidate.word as neighbour,
    grid_lists.score
from _distsim.grid_lists
inner join vocabulary as headword on grid_lists.word_id = headword.word_id
inner join vocabulary as candidate on grid_lists.neighbour_id = candidate.word_id
where grid_lists.point_id = $point_id and round(grid_lists.score, 9) >= $min_score
