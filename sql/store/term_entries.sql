-- One row per multi-word term that is a single word in all running text.
create table if not exists _distsim.term_entries (
    term varchar not null
)
