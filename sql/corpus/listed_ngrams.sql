-- The bigrams and trigrams of the lists of n-grams, as codes. One row per source and n-gram.
-- Where no n-gram file has one of these orders, it is inferred from the next order up alone,
-- so that no occurrence counts twice. A short n-gram stands at several offsets of the longer
-- ones: each offset misses some sentence edges, and the largest total misses fewest.
with loaded_orders as (
    select
        part_id,
        source,
        unnest(ngram_orders) as n
    from inputs
    where is_selected and format = 'ngrams'
),

stand_ins as (
    select
        wanted.n,
        min(loaded_orders.n) as longer_n
    from (values (2), (3)) as wanted (n)
    inner join loaded_orders on wanted.n <= loaded_orders.n
    group by wanted.n
    having min(loaded_orders.n) > wanted.n
),

offsets as (
    select
        loaded_orders.part_id,
        loaded_orders.source,
        stand_ins.n,
        stand_ins.longer_n,
        unnest(range(stand_ins.longer_n - stand_ins.n + 1))::integer as skipped
    from stand_ins
    inner join loaded_orders on stand_ins.longer_n = loaded_orders.n
),

pieces as (
    select
        offsets.source,
        offsets.n,
        offsets.skipped,
        list_extract([grams.w1, grams.w2, grams.w3, grams.w4], offsets.skipped + 1) as first_code,
        list_extract([grams.w2, grams.w3, grams.w4, grams.w5], offsets.skipped + 1) as second_code,
        case offsets.n
            when 3 then list_extract([grams.w3, grams.w4, grams.w5], offsets.skipped + 1)
        end as third_code,
        sum(grams.frequency) as frequency
    from _distsim.ngram_counts as grams
    inner join offsets on grams.part_id = offsets.part_id and grams.n = offsets.longer_n
    group by all
),

-- Totals over all sources, so that it makes no difference how the n-grams are split into files.
totals as (
    select
        *,
        sum(frequency) over (partition by n, first_code, second_code, third_code, skipped) as total
    from pieces
)

select
    inputs.source,
    grams.n,
    grams.w1 as first_code,
    grams.w2 as second_code,
    grams.w3 as third_code,
    grams.frequency
from _distsim.ngram_counts as grams
inner join inputs on grams.part_id = inputs.part_id
where grams.n between 2 and 3 and inputs.is_selected
union all
select
    source,
    n,
    first_code,
    second_code,
    third_code,
    frequency::bigint as frequency
from totals
qualify rank() over (
    partition by n, first_code, second_code, third_code order by total desc, skipped asc
) = 1
