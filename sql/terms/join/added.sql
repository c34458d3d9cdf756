-- The given terms that the database lacks.
select distinct cut_terms.term from cut_terms
anti join _distsim.term_entries on cut_terms.term = term_entries.term
