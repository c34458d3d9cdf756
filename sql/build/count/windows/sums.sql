-- What the window counter found, like ../coded/sums.sql but with one number for each set of keys.
select
    *,
    true as is_cell
from found_cells
union all by name
select
    found_runs.portion,
    false as is_cell,
    if($has_source, inputs.source, null) as source,
    sum(found_runs.total) as total
from found_runs
inner join inputs on found_runs.part_id = inputs.part_id
where found_runs.total <> 0
group by all
