-- One row per part and pattern of contrast that an analyst added.
create table if not exists _distsim.pattern_entries (
    part_id integer not null,
    pattern varchar not null,
    weight double not null
)
