-- What each source gives, and whether every frequency can be counted.
with complete as (
    select * from coded_contexts
    union all by name
    select null as source
    where false
)

select
    source::varchar as source,
    sum(frequency::double) as frequency,
    bool_and(coalesce(frequency >= 0 and isfinite(frequency::double), false)) as is_countable
from complete
group by source
