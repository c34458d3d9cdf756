-- The lines that are to be parsed, numbered in reading order.
select
    part_id,
    file_id,
    text,
    row_number() over (order by file_id, line) as number
from lines
where batch = $batch
order by number
