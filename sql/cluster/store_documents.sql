-- Keeps the documents of all shards.
insert into _distsim.document_entries by name
select * exclude (file_id, shard_document) from numbered_documents
