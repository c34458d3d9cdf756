-- One row per part, headword, word class and related word of a gold standard.
create table if not exists _distsim.gold_entries (
    part_id integer not null,
    word varchar not null,
    pos varchar,
    related varchar not null,
    kind varchar not null
)
