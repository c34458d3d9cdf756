-- Each model's metrics on the common headwords that have gold synonyms, in the order of the words.
-- One row per model and metric.
with long as (
    unpivot (
        select word_results.* from word_results
        semi join common_words
            on word_results.word = common_words.word and common_words.synonyms is not null
        where list_contains($models, word_results.model)
    ) on columns('^(p_at_.*|map.*|inv_r)$') into name metric value value
)

select
    model,
    metric,
    list(value order by word) as word_values
from long
group by model, metric
