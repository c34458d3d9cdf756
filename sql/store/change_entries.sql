-- One row per comparison and word that was tested.
create table if not exists _distsim.change_entries (
    comparison varchar not null,
    word varchar not null,
    change double not null,
    q_value double not null,
    first_neighbours varchar[] not null,
    second_neighbours varchar[] not null,
    gained varchar[] not null,
    lost varchar[] not null
)
