-- The words that a list stands for, in its order.
select coalesce(word_forms.word, fold(listed.word)) as word
from unnest($words::varchar[]) with ordinality as listed (word, place) -- noqa: PRS
left join word_forms on fold(listed.word) = word_forms.form and not word_forms.is_lemma_too
order by listed.place
