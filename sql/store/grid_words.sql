-- One row per grid point and counted word. is_headword is NULL for a word that is not compared.
create table if not exists _distsim.grid_words (
    point_id integer not null,
    word_id integer not null,
    word varchar not null,
    word_total double not null,
    word_attributes bigint not null,
    is_headword boolean,
    occurrences bigint,
    is_estimate boolean
)
