-- One row per sentence of a treebank or line of text. The lists run in parallel.
create table if not exists _distsim.sentences (
    part_id integer not null,
    sentence bigint not null,
    type_ids integer[] not null,
    heads integer[],
    relations varchar[]
)
