-- A treebank's forms, as part of the lexicon.
insert into _distsim.lexicon_entries
select
    part_id,
    word as form,
    lemma,
    pos,
    count(*) as frequency
from treebank_words
where pos is not null
group by all
