-- Stands in for tokens: one sentence per candidate, in which only the candidate is tagged.
select
    source,
    candidate as sentence,
    position,
    if(position = own_position, tagged(form, candidate, 1, position + 100), form) as form,
    if(position = own_position, tagged(lemma, candidate, 1, position + 100), lemma) as lemma,
    pos,
    head,
    relation,
    if(position = own_position, tagged(word, candidate, 1, position + 100), word) as word,
    document
from sample
