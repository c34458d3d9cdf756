-- The words of a treebank that are part of any term, by their form or by their lemma.
with spellings as (
    select
        sentence,
        position,
        unnest(list_distinct([fold(form), fold(lemma)])) as word
    from parsed
)

select spellings.* from spellings
semi join steps on spellings.word = steps.word
