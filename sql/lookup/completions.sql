-- The headwords that start as typed, whatever their accents: the most frequent first.
select vocabulary.word from vocabulary
inner join word_frequencies on vocabulary.word_id = word_frequencies.word_id
where
    vocabulary.is_headword
    and starts_with(strip_accents(lower(vocabulary.word)), strip_accents(lower(fold($start))))
order by
    vocabulary.word = fold($start) desc, word_frequencies.word_total desc nulls last,
    vocabulary.word asc
limit $top
