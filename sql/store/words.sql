-- One row per case-folded word of the running text and the n-grams.
create table if not exists _distsim.words (
    word_id integer not null,
    word varchar not null
)
