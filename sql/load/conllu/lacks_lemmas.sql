-- Whether any word of a batch came without a lemma.
select exists(
    select 1 from parsed
    where parsed.lemma in ('_', '') and regexp_matches(parsed.form, '\pL')
) as lacks_lemmas
