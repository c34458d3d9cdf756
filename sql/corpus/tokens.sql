-- The running text. One row per word or punctuation mark of each sentence.
with positions as (
    select
        inputs.source,
        sentences.sentence,
        sentences.tokens_before + generate_subscripts(sentences.type_ids, 1)::integer as position,
        unnest(sentences.type_ids) as type_id,
        unnest(sentences.heads) as head,
        unnest(sentences.relations) as relation
    from _distsim.sentences
    inner join inputs on sentences.part_id = inputs.part_id
    where inputs.is_selected
),

-- DuckDB takes an unnest to give one row a list, and would hold all positions in memory to join
-- them. Passed through a list, the types look smaller still, and are held instead.
types as (
    select unnest(list(token_types), recursive := true) from _distsim.token_types
),

spellings as (
    select unnest(list(words), recursive := true) from _distsim.words
)

select
    positions.source,
    positions.sentence,
    positions.position,
    types.form,
    types.lemma,
    types.pos,
    positions.head,
    positions.relation,
    spellings.word
from positions
inner join types on positions.type_id = types.type_id
inner join spellings on types.word_id = spellings.word_id
