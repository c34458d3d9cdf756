-- The cells whose sentences are wanted. A NULL attribute stands for any.
with listed as (
    select
        generate_subscripts($words::varchar[], 1) - 1 as cell,
        unnest($words::varchar[]) as word,
        unnest($attributes::varchar[]) as attribute
)

select
    *,
    dense_rank() over (order by word) as word_number
from listed
