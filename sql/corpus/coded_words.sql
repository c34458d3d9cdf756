-- The forms and lemmas behind the codes of cooccurrences. One row per spelling.
with spellings as (
    select
        unnest([form_code, lemma_code, context_code]) as code,
        unnest([form, lemma, context_lemma]) as word
    from token_readings
)

select distinct * from spellings
where code is not null
