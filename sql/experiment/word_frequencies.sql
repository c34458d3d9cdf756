-- A point's words, in the shape of a model's.
select * exclude (point_id, is_headword) from _distsim.grid_words
where point_id = $point_id
