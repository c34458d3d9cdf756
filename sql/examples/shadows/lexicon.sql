-- Stands in for lexicon: a tagged form has the readings of the plain one, tagged alike.
with tagged_forms as (
    select unnest([w1, w2, w3]) as form from ngrams
    union
    select word as form from tokens
)

select
    readings.* replace (
        tagged_forms.form as form,
        readings.lemma || tagged_forms.form[length(readings.form) + 1:] as lemma
    )
from tagged_forms
inner join readings on split_part(tagged_forms.form, chr(31), 1) = readings.form
