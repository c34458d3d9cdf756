-- The documents of the files that are kept, each with its number in the database.
-- The pieces of a file that was cut are of one document.
with documents as (
    select
        * exclude (words),
        sum(words)::bigint as words
    from shard_documents
    group by all
)

select
    documents.* exclude (document),
    documents.document as shard_document,
    kept_files.part_id,
    (
        (select coalesce(max(known.document), 0) from _distsim.document_entries as known)
        + row_number() over (order by documents.file_id, documents.document)
    )::integer as document
from documents
inner join kept_files on documents.file_id = kept_files.file_id
