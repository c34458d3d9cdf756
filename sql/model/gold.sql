-- The gold standards, with the model's lemmas for inflected forms. An entry for a form is read only
-- where its lemma has none. One row per source, headword, word class and related word.
with inflected as (
    select * from word_forms
    where form <> word and not is_lemma_too
),

entries as (
    select distinct
        source,
        word
    from _distsim.gold
),

respelled as (
    select
        entries.source,
        inflected.form,
        inflected.word
    from entries
    inner join inflected on entries.word = inflected.form
    anti join entries as own on entries.source = own.source and inflected.word = own.word
),

matched as (
    select
        loaded.* replace (
            coalesce(respelled.word, loaded.word) as word,
            coalesce(inflected.word, loaded.related) as related
        )
    from _distsim.gold as loaded
    left join respelled on loaded.source = respelled.source and loaded.word = respelled.form
    left join inflected on loaded.related = inflected.form
)

select * from matched
where word <> related
