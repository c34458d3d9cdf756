-- The loads that the corpus relations of this schema read. One row per source and load.
-- A model has a table of this name instead, which is how --source reaches every relation.
select
    part_id,
    source,
    format,
    words,
    ngram_orders,
    format <> 'lexicon' as is_selected
from _distsim.parts
where
    format in (
        'text', 'documents', 'html', 'conllu', 'vertical', 'tagged',
        'ngrams', 'triples', 'counts', 'lexicon'
    )
