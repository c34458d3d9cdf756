-- One row per part and token type that was made by joining a term in its stored sentences.
create table if not exists _distsim.term_counts (
    part_id integer not null,
    type_id integer not null,
    term varchar not null,
    frequency bigint not null
)
