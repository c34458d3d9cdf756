-- A digest of a DataFrame or Parquet file that does not depend on how it was written.
select
    md5(concat(
        count(*), ':', sum(md5_number_lower(line || ':' || array_to_string(fields, chr(31))))
    )) as digest
from cells
where file_id = $file_id
