-- The database's terms.
select term from _distsim.term_entries
