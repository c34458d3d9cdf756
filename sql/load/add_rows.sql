-- Adds the rows of a DataFrame or Parquet file. A list becomes its items, and a DECIMAL loses the
-- zeros that would make 1.000 of a count of 1.
insert into cells by name
with texts as (
    select
        nfc_normalize(trim(coalesce(
            case
                when ends_with(typeof(columns(*)), ']')
                    then array_to_string(try_cast(columns(*) as varchar[]), $list_separator)
                when starts_with(typeof(columns(*)), 'DECIMAL')
                    then regexp_replace(columns(*)::varchar, '\.0+$', '')
                else columns(*)::varchar
            end,
            ''
        )))
    from table_input
)

select
    $batch as batch,
    $part_id as part_id,
    $file_id as file_id,
    row_number() over () as line,
    list_value(*columns(*)) as fields
from texts
