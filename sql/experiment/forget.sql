-- Removes an experiment's points, but for those that are still wanted.
delete from _distsim.grid_points
where experiment = $experiment and not list_contains($kept::varchar[], point);

delete from _distsim.grid_words
where point_id not in (select grid_points.point_id from _distsim.grid_points);

delete from _distsim.grid_lists
where point_id not in (select grid_points.point_id from _distsim.grid_points);

delete from _distsim.grid_pairs
where point_id not in (select grid_points.point_id from _distsim.grid_points);
