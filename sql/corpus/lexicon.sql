-- The readings of word forms. One row per source, form, lemma and word class.
-- It holds the loaded lexicons and the treebanks' own forms. --source does not restrict it.
select
    inputs.source,
    lexicon_entries.form,
    lexicon_entries.lemma,
    lexicon_entries.pos,
    lexicon_entries.frequency
from _distsim.lexicon_entries
inner join inputs on lexicon_entries.part_id = inputs.part_id
