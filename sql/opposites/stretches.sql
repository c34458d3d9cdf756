-- The stretches of the sentences around each anchor. One row per phrase and stretch.
with anchors as (
    select
        token_types.type_id,
        phrases.pattern,
        phrases.anchor,
        len(phrases.word_ids) as length
    from _distsim.token_types
    inner join phrases on token_types.word_id = phrases.word_ids[phrases.anchor]
),

positions as (
    select
        sentences.rowid as sentence_row,
        generate_subscripts(sentences.type_ids, 1) as position,
        unnest(sentences.type_ids) as type_id
    from _distsim.sentences
    where sentences.part_id in (
        select inputs.part_id from inputs
        where inputs.is_selected
    )
),

found as (
    select
        positions.sentence_row,
        list(anchors.pattern) as patterns,
        list(positions.position - anchors.anchor + 1) as starts,
        list(anchors.length) as lengths
    from positions
    inner join anchors on positions.type_id = anchors.type_id
    where positions.position >= anchors.anchor
    group by positions.sentence_row
)

select
    unnest(found.patterns) as pattern,
    unnest(list_transform(
        range(1, len(found.starts) + 1),
        lambda nth: list_slice(
            sentences.type_ids, found.starts[nth], found.starts[nth] + found.lengths[nth] - 1
        )
    )) as type_ids
from _distsim.sentences
inner join found on sentences.rowid = found.sentence_row
