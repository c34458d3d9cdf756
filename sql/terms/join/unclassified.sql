-- The terms in the corpus to which a loaded lexicon gives no word class.
select term_entries.term from _distsim.term_entries
semi join _distsim.words on term_entries.term = words.word
anti join _distsim.lexicon on term_entries.term = lexicon.form
where
    exists (
        select 1 from _distsim.parts
        where parts.format = 'lexicon'
    )
order by term_entries.term
