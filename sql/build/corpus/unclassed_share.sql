-- The share of the words to which neither a tag nor the lexicon gives a class. One row.
-- Each counts by the root of its frequency, so that neither articles nor slips of the pen decide.
-- Punctuation and numbers are no words.
with forms as (
    select
        form,
        sqrt(sum(frequency)) as weight
    from token_counts
    group by form
)

select
    coalesce(
        sum(weight) filter (where form not in (select lexicon.form from lexicon))
        / sum(weight), 0
    ) as share
from forms
where regexp_matches(form, '\p{L}')
