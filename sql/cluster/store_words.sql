-- Gives a worker's database the coordinator's words.
insert into _distsim.words
select * from shared_words
