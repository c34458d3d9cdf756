-- One row per load and distinct token, so that a sentence is a list of integers.
-- has_lemma tells a lemma that the source gave from one that was looked up, or is the form.
create table if not exists _distsim.token_types (
    type_id integer not null,
    form varchar not null,
    word_id integer not null,
    lemma varchar not null,
    pos varchar,
    has_lemma boolean
)
