-- Takes out the given terms, or all, and names those that went.
delete from _distsim.term_entries
where $takes_all or term in (select spelled.term from spelled)
returning term
