-- How far apart a word's mean profiles on the two sides are. One row per word and deal.
-- It is the squared distance over (1/m1 + 1/m2), where m is the word's mass on a side, so that a
-- word which only became rarer has not moved.
with by_dimension as (
    select
        word_id,
        list_value(*columns('^bundle_'))::double[] as by_bundle
    from deviations
),

by_word as (
    select
        word_id,
        list_value(*columns('^bundle_'))::double[] as by_bundle
    from masses
),

-- The deviations of all bundles add up to 0, so the first side's tell the second's.
shifts as (
    select
        by_dimension.word_id,
        deals.deal,
        list_inner_product(by_dimension.by_bundle, deals.is_first) as shift
    from by_dimension
    cross join deals
),

squares as (
    select
        word_id,
        deal,
        sum(shift * shift) as square
    from shifts
    group by word_id, deal
),

weighed as (
    select
        squares.*,
        list_sum(by_word.by_bundle) as mass,
        list_inner_product(by_word.by_bundle, deals.is_first) as first_mass
    from squares
    inner join by_word on squares.word_id = by_word.word_id
    inner join deals on squares.deal = deals.deal
)

select
    word_id,
    deal,
    if(
        least(first_mass, mass - first_mass) > 1e-6,
        round(square * mass / first_mass / (mass - first_mass), 9), 0
    ) as distance
from weighed
