-- Each metric on the common headwords, and its gain over a baseline's, with 95% percentile
-- intervals. The bootstrap is paired: a resample draws the same words for every model.
-- p_value is the paired t-test's, corrected by Holm's method for the number of models compared.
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
),

tests as (
    select
        unnest($models::varchar[]) as model,
        unnest($metrics::varchar[]) as metric,
        unnest($p_values::double[]) as p_uncorrected
),

multiplied as (
    select
        *,
        p_uncorrected * count(*) over (partition by metric order by p_uncorrected desc) as p_value
    from tests
),

corrected as (
    select
        * replace (
            least(1, max(p_value) over (partition by metric order by p_uncorrected)) as p_value
        )
    from multiplied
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
    round(quantile_cont(paired.gain, 0.975) filter (where resample > 0), 12) as gain_high,
    any_value(p_value) as p_value,
    any_value(p_uncorrected) as p_uncorrected
from paired
left join corrected using (model, metric) -- noqa: ST07
group by model, metric
