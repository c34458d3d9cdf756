-- One row per document of a corpus, with the metadata that came with it. A table of counts is one.
create table if not exists _distsim.document_entries (
    part_id integer not null,
    document integer not null,
    file varchar not null,
    name varchar not null,
    words bigint not null,
    metadata map (varchar, varchar)
)
