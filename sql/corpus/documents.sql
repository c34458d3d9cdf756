-- The texts of the corpus, with a typed column for each piece of metadata. One row per document.
select * from _distsim.typed_documents
