-- A fixed sample of the tuning half: of the headwords with gold synonyms, if any gold is given.
select word from vocabulary
where
    is_headword and half_of(word) = 'tune' and (
        len($gold::varchar[]) = 0
        or word in (
            select loaded.word from _distsim.gold as loaded
            where loaded.kind = 'synonym' and list_contains($gold::varchar[], loaded.source)
        )
    )
order by sample_order(0, word)
limit $words
