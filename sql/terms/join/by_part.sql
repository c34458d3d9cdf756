-- How many occurrences were joined in each load.
select
    part_id,
    sum(frequency)::bigint as times
from part_counts
group by part_id
