-- How many pairs went for each reason, with the one that scored highest.
select
    reason,
    count(*) as pairs,
    -- A word may hold a terminal's escape codes.
    regexp_replace(arg_max(word || ' ~ ' || neighbour, (-rank, score, word)), '\p{Cc}', '?', 'g')
        as example
from screened
where reason is not null
group by reason
order by pairs desc, reason asc
