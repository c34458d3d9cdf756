-- One row per stored comparison. digest covers all that decides its results, and is empty
-- until they are stored.
create table if not exists _distsim.comparison_entries (
    name varchar not null,
    first_condition varchar not null,
    second_condition varchar not null,
    first_model varchar not null,
    second_model varchar not null,
    first_documents bigint not null,
    second_documents bigint not null,
    first_words bigint not null,
    second_words bigint not null,
    first_in_blocks boolean not null,
    second_in_blocks boolean not null,
    min_frequency bigint not null,
    seed bigint not null,
    digest varchar not null
)
