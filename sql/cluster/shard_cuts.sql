-- The turns that part the rows into so many even shards; each is the first of a shard.
with sample as (
    select turn from given using sample reservoir (20000 rows) -- noqa: PRS
),

shards as (
    select
        turn,
        ntile($shards) over (order by turn) as shard
    from sample
)

select min(turn) as turn from shards
where shard > 1
group by shard
order by turn
