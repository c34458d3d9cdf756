-- A point's scores for the pairs of a gold standard.
select * exclude (point_id) from _distsim.grid_pairs
where point_id = $point_id
