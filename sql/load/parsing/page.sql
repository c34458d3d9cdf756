-- Some of them.
select
    (part_id, file_id, start) as document,
    text
from raw_lines
where number > $after and number <= $after + $size
order by number
