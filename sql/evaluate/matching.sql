-- A digest of how one model reads the words of the gold standards.
select sum(md5_number_lower(form || chr(9) || word)) as digest from word_forms
where
    form <> word and not is_lemma_too
    and form in (
        select unnest([gold.word, gold.related]) from _distsim.gold
        where list_contains($gold::varchar[], gold.source)
    )
