-- The documents of the files that are kept, each with its number in the database.
select
    shard_documents.* exclude (document),
    shard_documents.document as shard_document,
    kept_files.part_id,
    (
        (select coalesce(max(known.document), 0) from _distsim.document_entries as known)
        + row_number() over (order by shard_documents.file_id, shard_documents.document)
    )::integer as document
from shard_documents
inner join kept_files on shard_documents.file_id = kept_files.file_id
