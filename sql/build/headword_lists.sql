-- The measure's lists that are to be re-ranked. A column `rank` would hide the new one in QUALIFY.
select * exclude (rank) from measure_lists
where word_id in (
    select vocabulary.word_id from vocabulary
    where vocabulary.is_headword
)
