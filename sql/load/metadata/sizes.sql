-- Values and rows per part.
select
    part_id,
    sum(cardinality(metadata))::bigint as words,
    count(*) as entries
from starts
where batch = $batch
group by part_id
