-- Keeps the triples of a shard's treebanks.
insert into _distsim.triple_counts by name
select
    triples.* exclude (file_id, document),
    documents.part_id,
    documents.document
from shard_dependencies as triples
inner join numbered_documents as documents
    on triples.file_id = documents.file_id and triples.document = documents.shard_document
