-- The words of a batch whose lemma is to be looked up.
select distinct word from new_types
where not has_lemma and regexp_matches(word, '^[^\pN]*\pL[^\pN]*$')
