-- How much of the count table each source gave. One row per selected source.
-- Empty if the contexts have no source column.
with given as (
    select
        source,
        sum(frequency) as frequency
    from source_totals
    where source is not null
    group by source
)

select distinct
    inputs.source,
    coalesce(given.frequency, 0) as frequency
from inputs
left join given on inputs.source = given.source
where inputs.is_selected and (select count(giver.source) from given as giver) > 0
order by frequency desc, inputs.source asc
