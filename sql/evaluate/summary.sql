-- A model's metrics: the means over its evaluated words, and their share of the gold entries.
select
    avg(columns('^(p_at_.*|map.*|inv_r)$')),
    count(*) as words,
    coalesce(count(*) / nullif((
        select count(*) from gold_words
        where gold_words.synonyms > 0
    ), 0), 0) as coverage
from word_scores
