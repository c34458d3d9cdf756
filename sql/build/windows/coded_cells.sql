-- The window contexts, summed before they are spelled. The files beside this one stand in for
-- those of the same name in sql/build.
with rightward as (
    select
        code,
        attribute_code,
        sum(frequency::double) as frequency
    from coded_windows
    where is_rightward
    group by code, attribute_code
)

-- The leftward cells mirror these, so half of the summing is enough.
select
    unnest([rightward.code, rightward.attribute_code // 4]) as code,
    unnest([rightward.attribute_code, 4 * rightward.code + rightward.attribute_code % 4 + 2])
        as attribute_code,
    frequency
from rightward
