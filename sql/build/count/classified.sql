-- Under --pos, a word that the contexts gave no class counts if it is an unambiguous form of a
-- wanted class, and then under its lemma.
select * from occurrences
where not lacks_class
union all
select occurrences.* replace (unambiguous_forms.lemma as word)
from occurrences
inner join unambiguous_forms on occurrences.word = unambiguous_forms.form
where occurrences.lacks_class and list_contains($pos, unambiguous_forms.pos)
