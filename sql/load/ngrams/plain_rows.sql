-- A stretch of one file's plain rows, as ./coded_rows.sql has the others.
select
    $part_id::integer as part_id,
    $file_id::integer as file_id,
    *
from plain_rows
