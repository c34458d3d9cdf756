-- The share of the words to which the lexicon gives no reading. One row.
-- Each counts by the root of its frequency, so that neither articles nor slips of the pen decide.
-- Punctuation and numbers are no words. Each source is counted by its shortest n-grams.
with shortest as (
    select
        source,
        min(list_min(ngram_orders)) as n
    from inputs
    group by source
),

forms as (
    select
        ngrams.w1 as form,
        sqrt(sum(ngrams.frequency)) as weight
    from ngrams
    semi join shortest on ngrams.source = shortest.source and ngrams.n = shortest.n
    group by ngrams.w1
)

select
    coalesce(
        sum(weight) filter (where form not in (select lexicon.form from lexicon))
        / sum(weight), 0
    ) as share
from forms
where regexp_matches(form, '\p{L}')
