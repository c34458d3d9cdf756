-- A long line takes several rows.
alter table _distsim.sentences add column tokens_before integer default 0;
