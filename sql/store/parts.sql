-- One row per source and load. Ids are never reused, so a model can tell that its data changed.
-- language is that of a text's lemmas: 'none' if it is to have none, NULL if unknown.
create table if not exists _distsim.parts (
    part_id integer not null,
    source varchar not null,
    format varchar not null,
    tags map (varchar, varchar) not null,
    words bigint not null,
    entries bigint not null,
    ngram_orders integer[] not null,
    parser varchar,
    loaded_at timestamp not null,
    language varchar
)
