-- The terms in the corpus to which a loaded lexicon gives no word class.
select terms.term from terms
semi join _distsim.words on terms.term = words.word
anti join _distsim.lexicon on terms.term = lexicon.form
where
    exists (
        select 1 from _distsim.parts
        where parts.format = 'lexicon'
    )
group by terms.term
order by terms.term
