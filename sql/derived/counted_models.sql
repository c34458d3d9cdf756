-- What each model of counts selects.
select
    name,
    source_filter,
    condition is not null as has_condition
from _distsim.builds
where kind = 'counts'
