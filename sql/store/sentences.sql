-- One row per sentence of a treebank or line of text. The first three lists run in parallel.
-- A long line takes several rows: tokens_before counts the tokens in its earlier ones, and
-- next_type_ids repeats the start of its later ones, as far as a window can reach.
create table if not exists _distsim.sentences (
    part_id integer not null,
    sentence bigint not null,
    type_ids integer[] not null,
    heads integer[],
    relations varchar[],
    tokens_before integer default 0,
    document integer,
    next_type_ids integer[]
)
