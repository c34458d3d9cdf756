-- How many words one comparison tested, and how many it calls changed.
select
    count(*) as tested,
    count(*) filter (where is_significant) as changed
from _distsim.changes
where comparison = $name
