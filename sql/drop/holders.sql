-- The models and experiments that were counted from sources which have since been dropped.
-- One row per model or experiment, with the ids that those loads had.
with counted as (
    select
        'model' as kind,
        name,
        unnest(part_ids) as part_id
    from _distsim.builds
    union all
    select
        'experiment' as kind,
        experiment as name,
        unnest((settings -> 'part_ids')::integer[]) as part_id
    from _distsim.grid_points
)

select
    counted.kind,
    counted.name,
    list(distinct counted.part_id) as part_ids
from counted
anti join _distsim.parts on counted.part_id = parts.part_id
group by counted.kind, counted.name
order by counted.kind desc, counted.name asc
