-- The metadata as text. One row per document and key. A document's own value comes before a tag,
-- and a table of metadata before both, the latest first.
with given as (
    select
        document_entries.document,
        unnest(map_entries(parts.tags)) as entry,
        0::bigint as priority
    from _distsim.document_entries
    inner join _distsim.parts on document_entries.part_id = parts.part_id
    union all
    select
        document,
        unnest(map_entries(metadata)) as entry,
        1 as priority
    from _distsim.document_entries
    union all
    select
        described_documents.document,
        unnest(map_entries(metadata_entries.metadata)) as entry,
        (metadata_entries.part_id::bigint << 32) + metadata_entries.line as priority
    from _distsim.metadata_entries
    inner join described_documents on metadata_entries.name = described_documents.name
    where described_documents.candidates = 1
)

select
    document,
    _distsim.column_name(entry.key) as key,
    arg_max(entry.value, priority) as value
from given
group by all
