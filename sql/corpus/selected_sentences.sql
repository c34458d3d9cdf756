-- The stored rows of the sentences that are counted. Tokens are numbers of token_counts.
select
    inputs.source,
    sentences.*,
    sentences.rowid as stored_row
from _distsim.sentences
inner join inputs on sentences.part_id = inputs.part_id
anti join left_out_documents on sentences.document = left_out_documents.document
where inputs.is_selected
