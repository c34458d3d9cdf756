-- One row per part and reading of a form.
create table if not exists _distsim.lexicon_entries (
    part_id integer not null,
    form varchar not null,
    lemma varchar not null,
    pos varchar not null,
    frequency bigint
)
