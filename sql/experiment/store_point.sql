-- Enters a finished point.
insert into _distsim.grid_points
select
    $experiment as experiment,
    $point as point,
    coalesce(max(point_id), 0) + 1 as point_id,
    $settings as settings,
    $failure as failure
from _distsim.grid_points
