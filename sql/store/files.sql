-- One row per file read. The digest is of its decoded text, so a copy is known under any name.
-- Of its location only a digest is kept, since a database gets passed around.
create table if not exists _distsim.files (
    part_id integer not null,
    name varchar not null,
    location_digest varchar,
    digest varchar not null
)
