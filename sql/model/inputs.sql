-- The loads that existed when the model was built, and which of them --source selected.
with selectors as (
    select
        part_id,
        unnest(_distsim.source_selectors(source, tags)) as selector
    from _distsim.parts
),

chosen as (
    select part_id from selectors
    where selector in (select unnest($source_filter::varchar[]))
)

select
    inputs.* replace (
        inputs.is_selected and (
            len($source_filter::varchar[]) = 0
            or inputs.part_id in (select chosen.part_id from chosen)
        ) as is_selected
    )
from _distsim.inputs
