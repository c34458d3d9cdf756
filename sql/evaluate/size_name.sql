-- The name for the `size` of these models' words.
select
    case
        when count(size) > count(occurrences) then 'Sum of context counts'
        when bool_or(is_estimate) then 'Estimated frequency'
        else 'Frequency'
    end as name
from word_results
where list_contains($models, model)
