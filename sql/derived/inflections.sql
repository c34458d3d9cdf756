-- The lemmas under which a form of the corpus may be counted. One row per form and other lemma.
with listed as materialized (
    select
        lexicon_entries.form,
        lexicon_entries.lemma
    from _distsim.lexicon_entries
    semi join _distsim.words on lexicon_entries.form = words.word
),

readings as (
    select * from listed
    union
    select
        words.word as form,
        token_types.lemma
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
    where token_types.has_lemma or words.word not in (select listed.form from listed)
)

select
    *,
    bool_or(form = lemma) over (partition by form) as is_lemma_too
from readings
qualify form <> lemma
order by form
