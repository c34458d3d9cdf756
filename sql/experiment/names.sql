-- The experiments that have stored results.
select distinct experiment from _distsim.grid_points
order by experiment
