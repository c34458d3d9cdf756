-- The documents that meet a --where, whose text is put between the brackets.
select document from _distsim.typed_documents as documents -- noqa: AL05
where (the_condition)
