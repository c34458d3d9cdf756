-- Where a batch first breaks its format.
select
    file_id,
    line,
    problem,
    count(*) over () as problems,
    (select count(*) from parsed) as lines
from parsed
where problem is not null
order by file_id, line
limit 1
