-- Where each file of a batch first breaks its format.
select
    file_id,
    min(line) filter (where problem is not null) as line,
    arg_min(problem, parsed.line) as problem,
    count(parsed.problem) as problems,
    count(*) as lines
from parsed
where file_id in (select bad.file_id from parsed as bad where bad.problem is not null)
group by file_id
order by file_id
