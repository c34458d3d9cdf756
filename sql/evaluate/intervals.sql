-- Each metric on the common headwords, and its gain over a baseline's, with 95% percentile
-- intervals. The bootstrap is paired: a resample draws the same words for every model.
with paired as (
    select
        own.model,
        own.metric,
        own.resample,
        own.mean,
        own.mean - baseline.mean as gain
    from resampled as own
    inner join
        resampled as baseline
        on own.metric = baseline.metric and own.resample = baseline.resample
    where baseline.model = $baseline
)

-- Resample 0 is the words themselves.
select
    model,
    metric,
    any_value(mean) filter (where resample = 0) as value,
    quantile_cont(mean, 0.025) filter (where resample > 0) as low,
    quantile_cont(mean, 0.975) filter (where resample > 0) as high,
    round(any_value(paired.gain) filter (where resample = 0), 12) as gain,
    round(quantile_cont(paired.gain, 0.025) filter (where resample > 0), 12) as gain_low,
    round(quantile_cont(paired.gain, 0.975) filter (where resample > 0), 12) as gain_high
from paired
group by model, metric
