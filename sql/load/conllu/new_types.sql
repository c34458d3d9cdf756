-- The distinct tokens of a batch of treebanks, numbered from 0.
with distinct_tokens as (
    select distinct
        form,
        lemma as given_lemma,
        tag
    from parsed
)

select
    *,
    (row_number() over (order by form, given_lemma, tag) - 1)::integer as type_number,
    fold(form) as word,
    word_class(tag) as pos,
    given_lemma not in ('_', '') as has_lemma,
    fold(case
        when not has_lemma then form
        -- spaCy gives a contraction or a verb with its clitic all their lemmas: 'de o'.
        when not contains(form, ' ') and coalesce(pos, '') not in ('NOUN', 'PROPN', 'NUM')
            then split_part(given_lemma, ' ', 1)
        else given_lemma
    end) as lemma
from distinct_tokens
