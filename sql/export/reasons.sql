-- How many pairs went for each reason, with the one that scored highest.
select
    reason,
    count(*) as pairs,
    arg_max(word || ' ~ ' || neighbour, (-rank, score, word)) as example
from screened
where reason is not null
group by reason
order by pairs desc, reason asc
