-- One row per experiment and finished combination of settings. point is a digest of all that
-- decides its lists; failure says why it has none.
create table if not exists _distsim.grid_points (
    experiment varchar not null,
    point varchar not null,
    point_id integer not null,
    settings varchar not null,
    failure varchar
)
