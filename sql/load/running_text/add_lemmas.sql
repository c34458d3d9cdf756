-- Gives a batch's tokens the lemmas that were looked up, both with NUL between them. The dictionary
-- knows no tags. So a name stays as it is, and so does a word whose lemma the text has only in
-- other classes: the noun "meeting" is not the verb "meet".
update new_types
set lemma = found.lemma
from (
    with given as (
        select
            string_split(texts.words, chr(0)) as words,
            string_split(texts.lemmas, chr(0)) as lemmas
        from (values ($words, $lemmas)) as texts (words, lemmas)
    ),

    looked_up as (
        select
            unnest(given.words) as word,
            fold(unnest(given.lemmas)) as lemma
        from given
    ),

    classes as (
        select
            word,
            list(distinct replace(pos, 'AUX', 'VERB')) as classes
        from new_types
        where pos is not null
        group by word
    )

    select
        looked_up.*,
        classes.classes
    from looked_up
    left join classes on looked_up.lemma = classes.word
) as found
where
    new_types.word = found.word and not new_types.has_lemma and found.lemma <> ''
    and new_types.pos is distinct from 'PROPN'
    and coalesce(
        new_types.pos not in ('NOUN', 'VERB', 'ADJ', 'ADV') or new_types.pos in found.classes, true
    )
