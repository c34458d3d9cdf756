-- One row per part, word and attribute of ready-made counts.
create table if not exists _distsim.attribute_counts (
    part_id integer not null,
    word varchar not null,
    attribute varchar not null,
    frequency bigint not null
)
