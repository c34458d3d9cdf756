-- One row per comparison and word that stands on either side.
create table if not exists _distsim.frequency_entries (
    comparison varchar not null,
    word varchar not null,
    first_frequency bigint not null,
    second_frequency bigint not null,
    log_likelihood double not null
)
