-- The counts of each file in a stretch of a batch, added up.
select
    file_id,
    sum(frequency) as total,
    max(frequency) as highest,
    count(frequency) as counted_rows
from parsed
group by file_id
