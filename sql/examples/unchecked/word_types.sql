-- Those of word_types that need no check: they are in the model's word classes, and are the word by
-- their lemma, as an unambiguous form, or as they are written.
select word_types.* from word_types
left join unambiguous_forms on word_types.form = unambiguous_forms.form
where
    word_types.word in (word_types.lemma, unambiguous_forms.lemma, word_types.form)
    and (
        len($pos::varchar[]) = 0
        or list_contains($pos::varchar[], coalesce(word_types.pos, unambiguous_forms.pos))
    )
