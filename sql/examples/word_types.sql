-- The token types that may stand for each of the asked words. One row per word and type.
with types as (
    select
        token_types.type_id,
        token_types.lemma,
        token_types.pos,
        words.word as form
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
),

forms as (
    select
        *,
        word as form
    from asked_words
    union
    select
        asked_words.*,
        lexicon.form
    from lexicon
    inner join asked_words on lexicon.lemma = asked_words.word
),

letters as (
    select
        *,
        unnest(range(2, length(word))) as place
    from asked_words
),

lemmas as (
    select
        *,
        word as lemma
    from asked_words
    union
    -- The head of a name or a phrasal verb.
    select
        word_number,
        word,
        word[:place - 1] as lemma
    from letters
    where word[place] = ' '
)

select
    forms.word_number,
    forms.word,
    types.*
from types
inner join forms on types.form = forms.form
union
select
    lemmas.word_number,
    lemmas.word,
    types.*
from types
inner join lemmas on types.lemma = lemmas.lemma
