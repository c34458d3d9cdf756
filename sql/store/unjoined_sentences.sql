-- The rows of the sentences in which terms were joined, as they were read.
create table if not exists _distsim.unjoined_sentences (
    part_id integer not null,
    sentence bigint not null,
    type_ids integer[] not null,
    heads integer[],
    relations varchar[],
    tokens_before integer,
    document integer,
    next_type_ids integer[]
)
