-- One row per grid point, word and rank, before any --min-score.
create table if not exists _distsim.grid_lists (
    point_id integer not null,
    word_id integer not null,
    rank integer not null,
    neighbour_id integer not null,
    score double not null
)
