-- One row per verdict on a pair of words. Keyed by spelling, so it outlives any model.
create table if not exists _distsim.judgement_entries (
    part_id integer not null,
    word varchar not null,
    neighbour varchar not null,
    pos varchar,
    verdict varchar not null,
    judge varchar,
    note varchar,
    word_group varchar
)
