-- One row per part and n-gram that was loaded as such. w1 to w5 are ids in words.
create table if not exists _distsim.ngram_counts (
    part_id integer not null,
    n integer not null,
    w1 integer not null,
    w2 integer,
    w3 integer,
    w4 integer,
    w5 integer,
    frequency bigint not null
)
