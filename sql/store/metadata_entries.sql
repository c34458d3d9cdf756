-- One row per row of a table of metadata. name says which documents it describes.
create table if not exists _distsim.metadata_entries (
    part_id integer not null,
    line bigint not null,
    name varchar not null,
    metadata map (varchar, varchar) not null
)
