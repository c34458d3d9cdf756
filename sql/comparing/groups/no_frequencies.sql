-- Stands for the word_frequencies of a group in which the contexts find nothing.
select
    null::varchar as word,
    null::bigint as occurrences,
    null::double as word_total
where false
