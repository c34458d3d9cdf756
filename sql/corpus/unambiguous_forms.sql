-- The forms to which the lexicon gives one lemma and one word class. One row per form.
-- A loaded lexicon decides on the forms that it lists, and the treebanks on the rest.
with listed as not materialized (
    select lexicon.* from lexicon
    semi join inputs on lexicon.source = inputs.source and inputs.format = 'lexicon'
),

deciding as (
    select * from listed
    union all
    select lexicon.* from lexicon
    semi join inputs on lexicon.source = inputs.source and inputs.format <> 'lexicon'
    anti join listed on lexicon.form = listed.form
)

select
    form,
    min(lemma) as lemma,
    min(pos) as pos
from deciding
group by form
-- One reading, however many sources give it.
having min(deciding.lemma) = max(deciding.lemma) and min(deciding.pos) = max(deciding.pos)
