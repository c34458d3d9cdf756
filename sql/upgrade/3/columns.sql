-- The columns of documents, lemmas and long lines. A file of version 1 has just got its grid_words.
alter table _distsim.sentences add column tokens_before integer default 0;

alter table _distsim.sentences add column document integer;

alter table _distsim.sentences add column next_type_ids integer[];

alter table _distsim.triple_counts add column document integer;

alter table _distsim.token_types add column has_lemma boolean;

alter table _distsim.parts add column language varchar;

alter table _distsim.grid_words add column if not exists occurrences bigint;

alter table _distsim.grid_words add column if not exists is_estimate boolean;
