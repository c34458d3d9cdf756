-- Where a batch's lines lie.
select
    coalesce(min(rowid), 0) as first_row,
    coalesce(max(rowid), 0) + 1 as end_row
from lines
where batch = $batch
