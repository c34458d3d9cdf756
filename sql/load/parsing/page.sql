-- Some of them.
select
    (part_id, file_id) as file,
    text
from raw_lines
where number > $after and number <= $after + $size
order by number
