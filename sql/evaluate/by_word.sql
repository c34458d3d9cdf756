-- The metrics of each evaluated word, with its best neighbour.
select
    word_results.model,
    word_results.word,
    case when not word_results.is_estimate then word_results.occurrences end as frequency,
    case when word_results.is_estimate then word_results.occurrences end as estimated_frequency,
    word_results.word_total,
    word_results.word_attributes as attributes,
    word_results.synonyms,
    top_lists.neighbour as best_neighbour,
    columns('^(p_at_.*|map.*|inv_r)$')
from word_results
inner join top_lists
    on
        word_results.model = top_lists.model and word_results.word = top_lists.word
        and top_lists.rank = 1
where word_results.synonyms is not null and list_contains($models, word_results.model)
order by list_position($models, word_results.model), word_results.word
