-- By how many standard deviations a deal's distance exceeds those of the word's other deals.
-- One row per word and deal. Among thousands of occurrences even a trifle exceeds chance, so the
-- deviation has a floor that grows with them (after Tusher et al. 2001). Very frequent words then
-- go by the size of their change.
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
    moments.word_id,
    moments.deal,
    round(
        (moments.distance - moments.mean) / (
            sqrt(greatest(moments.variance, 0) + 1e-9) + moments.mean * word_ids.occurrences / 4000
        ),
        6
    ) as score
from moments
inner join word_ids on moments.word_id = word_ids.word_id
