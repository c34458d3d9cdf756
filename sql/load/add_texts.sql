-- Adds the one column of a DataFrame or Parquet file as lines of text.
insert into lines by name
select
    $batch as batch,
    $part_id as part_id,
    $file_id as file_id,
    row_number() over () as line,
    nfc_normalize(coalesce(given.text::varchar, '')) as text
from table_input as given (text)
