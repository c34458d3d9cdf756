-- The bigrams and trigrams that contexts read. One row per source and n-gram.
-- Where no n-gram file has one of these orders, it is inferred from the next order up alone,
-- so that no occurrence counts twice. A short n-gram stands at several offsets of the longer
-- ones: each offset misses some sentence edges, and the largest total misses fewest.
with loaded_orders as (
    select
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
    select distinct
        loaded_orders.source,
        stand_ins.n,
        stand_ins.longer_n,
        unnest(range(stand_ins.longer_n - stand_ins.n + 1)) as skipped
    from stand_ins
    inner join loaded_orders on stand_ins.longer_n = loaded_orders.n
),

pieces as (
    select
        ngrams.source,
        offsets.n,
        offsets.skipped,
        list_slice(
            [ngrams.w1, ngrams.w2, ngrams.w3, ngrams.w4, ngrams.w5],
            offsets.skipped + 1, offsets.skipped + offsets.n
        ) as words,
        sum(ngrams.frequency) as frequency
    from ngrams
    inner join offsets on ngrams.source = offsets.source and ngrams.n = offsets.longer_n
    group by all
),

-- Totals over all sources, so that it makes no difference how the n-grams are split into files.
totals as (
    select
        *,
        sum(frequency) over (partition by n, words, skipped) as total
    from pieces
)

select
    source,
    n,
    w1,
    w2,
    w3,
    frequency
from ngrams
where n between 2 and 3
union all
select
    source,
    n,
    words[1] as w1,
    words[2] as w2,
    words[3] as w3,
    frequency::bigint as frequency
from totals
qualify rank() over (partition by n, words order by total desc, skipped asc) = 1
