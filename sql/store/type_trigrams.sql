-- What --counts-only keeps of running text. One row per part and token type with the two that
-- follow it; NULL stands past the end of the sentence. Each token starts exactly one row.
create table if not exists _distsim.type_trigrams (
    part_id integer not null,
    first_type integer not null,
    second_type integer,
    third_type integer,
    frequency bigint not null
)
