-- An experiment's finished points.
select
    point,
    point_id,
    settings,
    failure
from _distsim.grid_points
where experiment = $experiment
