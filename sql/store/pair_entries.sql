-- One row per part and pair of words that people scored for similarity.
create table if not exists _distsim.pair_entries (
    part_id integer not null,
    word varchar not null,
    other varchar not null,
    score double not null
)
