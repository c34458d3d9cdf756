-- The token types that stand for the first words of a page: by their lemma, as an unambiguous
-- form, or as they are written.
with wanted as (
    select * from page_words
    where place < $words
),

readings as (
    select
        token_types.type_id,
        unnest([token_types.lemma, unambiguous_forms.lemma, words.word]) as word
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
    left join unambiguous_forms on words.word = unambiguous_forms.form
    where
        len($pos::varchar[]) = 0
        or list_contains($pos::varchar[], coalesce(token_types.pos, unambiguous_forms.pos))
)

select distinct
    readings.type_id,
    wanted.place
from readings
inner join wanted on readings.word = wanted.word
