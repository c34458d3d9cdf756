-- By how many standard deviations a deal's distance exceeds those of the word's other deals.
-- One row per word and deal.
with sums as (
    select
        word_id,
        count(*) - 1 as others,
        sum(distance) as total,
        sum(distance * distance) as squares
    from distances
    group by word_id
),

moments as (
    select
        distances.*,
        (sums.total - distances.distance) / sums.others as mean,
        (sums.squares - distances.distance * distances.distance) / sums.others - mean * mean
            as variance
    from distances
    inner join sums on distances.word_id = sums.word_id
)

select
    word_id,
    deal,
    round((distance - mean) / sqrt(greatest(variance, 0) + 1e-9), 6) as score
from moments
