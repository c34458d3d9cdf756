-- The lines that are to be parsed, numbered in reading order, each with its document's first.
select
    lines.part_id,
    lines.file_id,
    coalesce(starts.line, 0) as start,
    lines.text,
    row_number() over (order by lines.file_id, lines.line) as number
from lines
asof left join starts on lines.file_id = starts.file_id and lines.line >= starts.line
where lines.batch = $batch
order by number
