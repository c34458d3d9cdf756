-- Student's t for each model's gain over the baseline, paired by word.
-- One row per model and metric. It is 0 where no word differs.
with paired as (
    select
        own.model,
        own.metric,
        round(unnest(own.word_values) - unnest(baseline.word_values), 12) as gain
    from common_scores as own
    inner join common_scores as baseline on own.metric = baseline.metric
    where baseline.model = $baseline and own.model <> $baseline
)

select
    model,
    metric,
    if(avg(gain) = 0, 0, avg(gain) / (stddev_samp(gain) / sqrt(count(*)))) as t
from paired
group by model, metric
