-- What the model knows of a word, in whatever case or Unicode form it was typed, or else of its
-- lemma. Always one row. A file of format version 1 or 2 may hold a spelling that fold() changes.
with meant as (
    select coalesce(arg_max(word, form = fold($word)), fold($word)) as word from word_forms
    where form in (fold($word), if(getvariable('keep_case'), $word, lower($word)))
)

select
    meant.word,
    meant.word not in (fold($word), lower($word)) as is_lemma,
    word_frequencies.word_id,
    word_frequencies.word_attributes,
    vocabulary.is_headword
from meant
left join word_frequencies on meant.word = word_frequencies.word
left join vocabulary on word_frequencies.word_id = vocabulary.word_id
