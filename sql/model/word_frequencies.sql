-- Each word's occurrences in the corpus, and its total and number of distinct attributes.
-- One row per word, before any cut-off.
with margins as (
    select
        word_id,
        sum(frequency) as word_total,
        count(*) as word_attributes
    from cell_counts
    group by word_id
)

select
    margins.word_id,
    word_ids.word,
    margins.word_total,
    margins.word_attributes,
    word_occurrences.occurrences,
    word_occurrences.is_estimate
from margins
inner join word_ids on margins.word_id = word_ids.word_id
left join word_occurrences on margins.word_id = word_occurrences.word_id
order by margins.word_id
