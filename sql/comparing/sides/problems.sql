-- What keeps two sides from being compared. One row.
with shared as (
    select document from side_documents
    group by document
    having count(distinct side) = 2
)

select
    (select count(*) from shared) as shared_documents,
    (
        select min(entries.name) from _distsim.document_entries as entries
        semi join shared on entries.document = shared.document
    ) as shared_name,
    (
        select min(parts.source) from _distsim.parts
        semi join side_documents
            on parts.part_id = side_documents.part_id and not side_documents.has_sentences
    ) as source_without_sentences
