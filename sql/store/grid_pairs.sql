-- One row per grid point and pair of a word-pairs gold standard, with the point's score for it.
create table if not exists _distsim.grid_pairs (
    point_id integer not null,
    word varchar not null,
    other varchar not null,
    score double not null
)
