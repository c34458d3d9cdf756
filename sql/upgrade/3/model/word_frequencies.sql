-- Each word's occurrences in the corpus, and its total and number of distinct attributes.
-- One row per word, before any cut-off.
select
    word_ids.*,
    word_occurrences.occurrences,
    word_occurrences.is_estimate
from word_ids
left join word_occurrences on word_ids.word_id = word_occurrences.word_id
order by word_ids.word_id
