-- Stands in for coded_words: the words of the sample, and the tagged ones.
with spellings as (
    select
        unnest([form_code, lemma_code]) as code,
        unnest([form, lemma]) as word
    from sample_pairs
    union
    select
        unnest([form_code, context_code]) as code,
        unnest([form, context_lemma]) as word
    from token_readings
    where type_id in (select sample.type_id from sample)
)

select * from spellings
where code is not null
