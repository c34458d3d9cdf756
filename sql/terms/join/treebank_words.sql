-- The words of stored rows, as a treebank's reader has them.
with positions as (
    select
        part_id,
        sentence_key(part_id, sentence) as sentence,
        tokens_before + generate_subscripts(type_ids, 1)::integer as position,
        unnest(type_ids) as type_id,
        unnest(heads) as head,
        unnest(relations) as relation
    from read_rows
)

select
    positions.* exclude (type_id),
    words.word,
    token_types.lemma,
    token_types.pos
from positions
inner join _distsim.token_types on positions.type_id = token_types.type_id
inner join _distsim.words on token_types.word_id = words.word_id
