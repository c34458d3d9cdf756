-- One row per sentence of a treebank or line of text. The lists run in parallel.
-- A long line takes several rows: tokens_before counts the tokens in its earlier ones.
create table if not exists _distsim.sentences (
    part_id integer not null,
    sentence bigint not null,
    type_ids integer[] not null,
    heads integer[],
    relations varchar[],
    tokens_before integer default 0
)
