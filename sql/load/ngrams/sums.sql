-- A batch's n-grams, with 0 for no word. Repeated rows add up.
select
    part_id,
    n,
    coalesce(columns('^w\d$'), 0) as "\0", -- noqa: RF05
    sum(frequency)::bigint as frequency
from coded_rows
group by all
