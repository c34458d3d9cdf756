-- A digest of a DataFrame or Parquet file that does not depend on how it was written.
with texts as (
    select
        line,
        text
    from lines
    where file_id = $file_id
    union all
    select
        line,
        array_to_string(fields, chr(31)) as text
    from cells
    where file_id = $file_id
)

select md5(concat(count(*), ':', sum(md5_number_lower(line || ':' || text)))) as digest
from texts
