-- Where each phrase would lie, around each occurrence of its anchor. One row per phrase and place.
with anchors as (
    select
        token_types.type_id,
        phrases.phrase,
        phrases.anchor,
        len(phrases.word_ids) as length
    from _distsim.token_types
    inner join phrases on token_types.word_id = phrases.word_ids[phrases.anchor]
),

positions as (
    select
        part_id,
        sentence,
        tokens_before + generate_subscripts(type_ids, 1) as position,
        unnest(type_ids) as type_id
    from selected_sentences
)

select
    anchors.phrase,
    positions.part_id,
    positions.sentence,
    (positions.position - anchors.anchor + 1)::integer as first,
    (positions.position - anchors.anchor + anchors.length)::integer as last
from positions
inner join anchors on positions.type_id = anchors.type_id
where positions.position >= anchors.anchor
