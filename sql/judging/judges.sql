-- Who judged, and how much.
select
    judge,
    count(*) as verdicts
from _distsim.judgements
group by judge
order by judge
