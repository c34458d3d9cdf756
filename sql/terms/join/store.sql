-- Puts the joined sentences in the place of the originals, which are kept aside.
insert into _distsim.unjoined_sentences by name
select * from _distsim.sentences
where sentence_key(part_id, sentence) in (select pieces.sentence from pieces);

delete from _distsim.sentences
where sentence_key(part_id, sentence) in (select pieces.sentence from pieces);

insert into _distsim.sentences by name
select * from joined_rows
order by part_id, sentence, tokens_before;
