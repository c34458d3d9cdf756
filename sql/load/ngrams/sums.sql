-- The n-grams in some bins. Repeated rows add up.
select
    part_id,
    n,
    columns('^w\d$'),
    sum(frequency)::bigint as frequency,
    count(*) as entries
from binned
where
    bin >= $first and bin < $first + $size
    and (file_id is null or file_id in (select unnest($file_ids::integer[])))
group by all
