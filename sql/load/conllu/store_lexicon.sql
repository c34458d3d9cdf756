-- A treebank's forms, as part of the lexicon.
insert into _distsim.lexicon_entries
select
    treebank_words.part_id,
    new_types.word as form,
    new_types.lemma,
    new_types.pos,
    count(*) as frequency
from treebank_words
inner join new_types on treebank_words.type_number = new_types.type_number
where new_types.pos is not null
group by all
