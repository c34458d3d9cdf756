-- Adds the rows that the CSV reader has read, given as JSON: [[line, cells, problem], ...].
insert into cells
with quoted as (
    select unnest(json_extract(given.items, '$[*]')) as item from (values ($rows)) as given (items)
)

select
    $batch as batch,
    $part_id as part_id,
    $file_id as file_id,
    (item ->> 0)::bigint as line,
    item ->> '$[1][*]' as fields,
    item ->> 2 as problem
from quoted
