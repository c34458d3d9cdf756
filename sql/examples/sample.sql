-- Some candidates, each with its own copy of the tokens around it: a line may be a whole corpus.
with surroundings as ( -- noqa: ST03
    select
        candidate,
        part_id,
        sentence,
        position as own_position,
        greatest(1, position - $reach) as first,
        position + $reach as last
    from candidates
    where candidate between $first and $last
),

positions as (
    select
        candidate,
        part_id,
        sentence,
        own_position,
        document,
        start - 1 + generate_subscripts(type_ids, 1) as position,
        unnest(type_ids) as type_id,
        unnest(heads) as head,
        unnest(relations) as relation
    from slices_of('surroundings')
)

select
    positions.*,
    inputs.source,
    token_types.form,
    token_types.lemma,
    token_types.pos,
    words.word
from positions
inner join inputs on positions.part_id = inputs.part_id
inner join _distsim.token_types on positions.type_id = token_types.type_id
inner join _distsim.words on token_types.word_id = words.word_id
