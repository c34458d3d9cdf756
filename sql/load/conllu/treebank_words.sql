-- The words of a batch of treebanks, with their lemmas and classes cleaned.
select
    parsed.part_id,
    parsed.sentence,
    parsed.position,
    new_types.type_number,
    new_types.word,
    new_types.lemma,
    new_types.pos,
    parsed.head,
    parsed.relation
from parsed
inner join new_types
    on
        parsed.form = new_types.form
        and parsed.lemma = new_types.given_lemma
        and parsed.tag = new_types.tag
