-- The token types that are a word of any term, by their form or by their lemma. One row per type
-- and word. Types that are alike in both are of one kind, however many loads have them.
with types as (
    select
        token_types.type_id,
        words.word as form,
        token_types.lemma,
        unnest(list_distinct([words.word, token_types.lemma])) as spelling
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
)

select
    type_id,
    dense_rank() over (order by form, lemma)::integer as kind,
    spelling as word,
    spelling = form as is_form
from types
where spelling in (select steps.word from steps)
