-- The lines of `lines` on which a document starts, and the rows of tables of metadata.
create temp table starts (
    batch integer,
    part_id integer,
    file_id integer,
    line bigint,
    name varchar,
    metadata map (varchar, varchar)
)
