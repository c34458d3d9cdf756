-- The real sides as deal 0, then random deals of the same bundles into sides of the same sizes.
-- One row per deal, with a 1 for each bundle that falls to the first side.
with shuffled as (
    select
        numbers.deal,
        bundles.bundle,
        sum(1 - bundles.side) over (partition by numbers.deal) as first_bundles,
        row_number() over (
            partition by numbers.deal
            order by
                if(
                    numbers.deal > 0, sample_order($seed, numbers.deal || ' ' || bundles.bundle), ''
                ),
                bundles.bundle
        ) as place
    from generate_series(0, $deals) as numbers (deal)
    cross join bundles
)

select
    deal::integer as deal,
    list((place <= first_bundles)::double order by bundle) as is_first
from shuffled
group by deal
