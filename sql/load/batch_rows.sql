-- Where a batch's lines and cells lie.
with places as (
    select rowid as place from lines
    where batch = $batch
    union all
    select rowid as place from cells
    where batch = $batch
)

select
    coalesce(min(place), 0) as first_row,
    coalesce(max(place), 0) + 1 as end_row
from places
