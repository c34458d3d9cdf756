-- One row per part, document and dependency triple. Ready-made triples have no document.
create table if not exists _distsim.triple_counts (
    part_id integer not null,
    relation varchar not null,
    preposition varchar,
    head varchar not null,
    head_pos varchar,
    dependent varchar not null,
    dependent_pos varchar,
    frequency bigint not null,
    is_context boolean not null,
    document integer
)
