-- The stored comparisons, or the one of this name.
select
    *,
    exists(
        select 1 from _distsim.builds
        where builds.name in (entries.first_model, entries.second_model) and builds.out_of_date
    ) as out_of_date
from _distsim.comparison_entries as entries
where $name is null or lower(name) = lower($name)
order by name
