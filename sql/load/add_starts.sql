-- Adds starts that are given as JSON: [[batch, part_id, file_id, line, name, {metadata}], ...].
insert into starts
with listed as (
    select json_extract(nfc_normalize(given.items), '$[*]') as items
    from (values ($starts)) as given (items)
),

items as (
    select unnest(items) ->> '$[*]' as fields from listed
)

select
    fields[1] as batch,
    fields[2] as part_id,
    fields[3] as file_id,
    fields[4] as line,
    fields[5] as name,
    fields[6]::json::map (varchar, varchar) as metadata
from items
