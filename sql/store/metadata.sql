-- One row: what holds for the whole file. keep_case is set by the first load.
create table if not exists _distsim.metadata (
    format_version integer not null,
    keep_case boolean,
    last_part_id integer not null
)
