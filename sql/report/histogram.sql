-- How many of a model's words have how many distinct attributes, in bands that start at $starts.
with starts as (
    select unnest(if(len($starts::bigint[]) > 0, $starts::bigint[], flatten(list_transform(
        range(10),
        lambda power: list_transform([1, 2, 5], lambda digit: (digit * 10 ** power)::bigint)
    )))) as low
),

bands as (
    select
        low,
        lead(low) over (order by low) - 1 as high
    from starts
),

counted as (
    select word_attributes from word_results
    where model = $model
)

select
    bands.low,
    bands.high,
    count(counted.word_attributes) as words
from bands
left join counted
    on counted.word_attributes between bands.low and coalesce(bands.high, counted.word_attributes)
where
    len($starts::bigint[]) > 0
    or bands.low <= (select max(widest.word_attributes) from counted as widest)
group by bands.low, bands.high
order by bands.low
