-- Puts back every sentence as it was read.
delete from _distsim.sentences using _distsim.unjoined_sentences as originals
where sentences.part_id = originals.part_id and sentences.sentence = originals.sentence;

insert into _distsim.sentences by name
select * from _distsim.unjoined_sentences;

delete from _distsim.unjoined_sentences;

delete from _distsim.term_counts;
