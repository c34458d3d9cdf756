-- PPMI with the attributes' totals raised to a power, which holds back rare attributes.
set variable smoothing = 0.75;  -- that power; 1 gives plain PPMI

with smoothed as (
    select sum(attribute_total ** $smoothing) as total from attribute_frequencies
),

scored as (
    select
        cells.word_id,
        cells.attribute_id,
        log2(
            cells.frequency * smoothed.total
            / (cells.word_total * cells.attribute_total ** $smoothing)
        ) as mi
    from cells
    cross join smoothed
)

select
    word_id,
    attribute_id,
    -- A pair exactly at chance is worth 0, not the rounding error that the powers leave.
    case when mi > 1e-12 then mi else 0 end as weight
from scored
