-- Stands in for lexicon: a tagged form has the readings of the plain one, tagged alike.
with tagged_forms as (
    select word as form from ngram_words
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
