-- The documents of one side, with their sizes.
select
    $side::integer as side,
    entries.part_id,
    entries.document,
    entries.words,
    entries.part_id in (select distinct sentences.part_id from _distsim.sentences) as has_sentences
from _distsim.document_entries as entries
semi join chosen_documents
    on
        entries.part_id = chosen_documents.part_id and entries.document = chosen_documents.document
        and chosen_documents.is_chosen
inner join _distsim.inputs on entries.part_id = inputs.part_id and inputs.is_selected
