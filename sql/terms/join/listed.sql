-- The database's terms, the most frequent first.
select * from _distsim.joined_terms
