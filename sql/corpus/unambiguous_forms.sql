-- The forms to which the lexicon gives one lemma and one word class. One row per form.
select
    lexicon.form,
    min(lexicon.lemma) as lemma,
    min(lexicon.pos) as pos
from lexicon
group by lexicon.form
-- One reading, however many sources give it.
having min(lexicon.lemma) = max(lexicon.lemma) and min(lexicon.pos) = max(lexicon.pos)
