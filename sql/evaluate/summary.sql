-- A model's metrics: the means over its evaluated words, and their share of the gold entries.
-- For a model with a word list, only the listed words' entries count.
select
    avg(columns('^(p_at_.*|map.*|inv_r)$')),
    count(*) as words,
    coalesce(count(*) / nullif((
        select count(*) from gold_words
        where
            gold_words.synonyms > 0 and (
                $own_words is null
                or gold_words.word in (select fold(unnest($own_words::varchar[])))
            )
    ), 0), 0) as coverage
from word_scores
