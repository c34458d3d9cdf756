-- The token types of the suspects' words, by lemma or by form. One row per type and word.
select distinct
    spellings.type_id,
    vocabulary.word_id
from (
    select
        type_id,
        unnest([form, lemma]) as word
    from token_readings
) as spellings
inner join vocabulary on spellings.word = vocabulary.word
where vocabulary.word_id in (select suspects.word_id from suspects)
