-- The distinct tokens of a batch of text, numbered from 0.
select
    number::integer as type_number,
    form,
    fold(form) as word,
    fold(form) as lemma,
    null::varchar as pos,
    false as has_lemma
from forms
