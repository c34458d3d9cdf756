-- One row per scheme that an analyst added.
create table if not exists _distsim.stored_schemes (
    kind varchar not null,
    name varchar not null,
    description varchar not null,
    origin varchar not null,
    sql varchar not null
)
