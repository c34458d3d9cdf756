-- One row per part and word of another tool's vectors, with its line in the file.
create table if not exists _distsim.vector_entries (
    part_id integer not null,
    line bigint not null,
    word varchar not null,
    vector float[] not null
)
