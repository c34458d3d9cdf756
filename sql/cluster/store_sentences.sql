-- Keeps a shard's sentences. Runs before store_types.sql.
insert into _distsim.sentences
select
    kept_files.part_id,
    kept_files.sentences_before + $sentences_before + shard_sentences.sentence as sentence,
    list_transform(shard_sentences.type_ids, lambda id: id + $first_type_id) as type_ids,
    shard_sentences.heads,
    shard_sentences.relations,
    shard_sentences.tokens_before,
    documents.document,
    list_transform(shard_sentences.next_type_ids, lambda id: id + $first_type_id) as next_type_ids
from shard_sentences
inner join kept_files on shard_sentences.file_id = kept_files.file_id
inner join numbered_documents as documents
    on
        shard_sentences.file_id = documents.file_id
        and shard_sentences.document = documents.shard_document
