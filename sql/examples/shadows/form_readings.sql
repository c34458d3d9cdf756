-- Stands in for form_readings: a tagged form has the shares of the plain one, tagged alike.
with forms as (
    select distinct unnest([w1, w2, w3]) as form from ngrams
)

select
    corpus_readings.* replace (
        forms.form as form,
        corpus_readings.lemma || forms.form[length(corpus_readings.form) + 1:] as lemma
    )
from corpus_readings
inner join forms on corpus_readings.form = split_part(forms.form, chr(31), 1)
