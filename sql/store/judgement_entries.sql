-- One row per line of a file of verdicts. Keyed by spelling, so it outlives any model.
-- A line without a verdict may clear an earlier one. The times are UTC: `judged_at` is the line's
-- own, if it has one, and `saved_at` its file's.
create table if not exists _distsim.judgement_entries (
    part_id integer not null,
    word varchar not null,
    neighbour varchar not null,
    pos varchar,
    verdict varchar,
    judge varchar,
    note varchar,
    word_group varchar,
    judged_at timestamp,
    saved_at timestamp,
    file_id integer,
    line bigint
)
