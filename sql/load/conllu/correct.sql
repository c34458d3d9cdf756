-- Applies `corrections` to the words of a batch. A NULL leaves a column as it is.
update parsed
set
    lemma = coalesce(corrections.lemma, parsed.lemma),
    head = coalesce(corrections.head, parsed.head),
    relation = coalesce(corrections.relation, parsed.relation)
from corrections
where parsed.sentence = corrections.sentence and parsed.position = corrections.position
