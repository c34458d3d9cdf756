-- The bundle of each stored row of the two sides. The second side's are numbered from 100.
-- Documents are dealt from the longest down, to and fro, which evens out the bundles' sizes.
with queued as (
    select
        side_documents.part_id,
        side_documents.document,
        sides.side,
        sides.bundles,
        sides.in_blocks,
        (
            row_number() over (
                partition by sides.side
                order by side_documents.words desc, sample_order($seed, side_documents.document) asc
            ) - 1
        ) % (2 * sides.bundles) as turn
    from side_documents
    inner join sides on side_documents.side = sides.side
),

placed as (
    select
        queued.*,
        sentences.rowid as stored_row,
        len(sentences.type_ids) as tokens,
        sum(tokens) over (
            partition by queued.side
            order by sentences.part_id, sentences.sentence, sentences.tokens_before
            rows unbounded preceding
        ) - tokens as earlier_tokens,
        sum(tokens) over (partition by queued.side) as side_tokens
    from _distsim.sentences
    inner join queued
        on sentences.part_id = queued.part_id and sentences.document = queued.document
)

select
    stored_row,
    side,
    tokens,
    (
        100 * side
        + if(
            in_blocks, bundles * earlier_tokens // side_tokens, least(turn, 2 * bundles - 1 - turn)
        )
    )::integer as bundle
from placed
where tokens > 0
