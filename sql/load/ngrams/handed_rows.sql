-- Some of a batch's n-grams, as they are stored.
select
    part_id,
    n,
    nullif(columns('^w\d$'), 0) as "\0", -- noqa: RF05
    frequency
from handed_rows
