-- What each source gave to the window counter's sums.
select
    if($has_source, inputs.source, null) as source,
    sum(found_runs.total) as frequency
from found_runs
inner join inputs on found_runs.part_id = inputs.part_id
where found_runs.total <> 0
group by all
