-- The lists that experiments computed, before any floor on the score.
-- One row per experiment, combination of settings, word and rank.
select
    grid_points.experiment,
    grid_points.point_id,
    grid_points.settings ->> 'contexts' as contexts,
    grid_points.settings ->> 'weighting' as weighting,
    grid_points.settings ->> 'measure' as measure,
    (grid_points.settings ->> 'min_features')::bigint as min_features,
    headword.word,
    grid_lists.rank,
    candidate.word as neighbour,
    grid_lists.score,
    grid_points.settings ->> 'reranking' as reranking,
    (grid_points.settings -> 'parameters')::map (varchar, varchar) as parameters
from _distsim.grid_points
inner join _distsim.grid_lists on grid_points.point_id = grid_lists.point_id
inner join _distsim.grid_words as headword
    on grid_lists.point_id = headword.point_id and grid_lists.word_id = headword.word_id
inner join _distsim.grid_words as candidate
    on grid_lists.point_id = candidate.point_id and grid_lists.neighbour_id = candidate.word_id
