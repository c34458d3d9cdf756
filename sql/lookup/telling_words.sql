-- Some frequent headwords to start from. The most frequent of all are function words.
with ranked as (
    select
        vocabulary.word,
        row_number() over (
            order by word_frequencies.word_total desc nulls last, vocabulary.word asc
        ) as place,
        least(100, count(*) over () // 100) as skipped
    from vocabulary
    inner join word_frequencies on vocabulary.word_id = word_frequencies.word_id
    where vocabulary.is_headword
)

select word from ranked
order by
    word in (select function_words.word from _distsim.function_words),
    place <= skipped or not regexp_matches(word, '^\pL{4}'),
    place
limit $top
