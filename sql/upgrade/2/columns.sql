-- From format version 1. The new tables come from sql/store.
alter table _distsim.judgement_entries add column word_group varchar;

alter table _distsim.builds add column words_digest varchar;

alter table _distsim.builds add column headwords_digest varchar;

alter table _distsim.builds add column reranking varchar;

alter table _distsim.builds add column reranking_sql varchar;

alter table _distsim.builds add column attributes_per_word bigint;

alter table _distsim.builds add column words_per_attribute bigint;
