-- Coded rows in the order of their bins, so that one bin is read without the others. 0 is no word.
-- A row has a file if it was coded before it was known whether that file is to be loaded.
select
    $file_id::integer as file_id,
    part_id::integer as part_id,
    n::utinyint as n,
    coalesce(columns('^w\d$'), 0)::integer as "\0", -- noqa: RF05
    frequency::bigint as frequency,
    ((w1::bigint + coalesce(w2, 0) + coalesce(w3, 0)) % $bins)::utinyint as bin
from coded_rows
order by bin
