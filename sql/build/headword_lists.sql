-- The measure's lists that are to be re-ranked.
select * from measure_lists
where word_id in (
    select vocabulary.word_id from vocabulary
    where vocabulary.is_headword
)
