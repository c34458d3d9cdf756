-- The words of a load's n-grams, numbered from 1, before any is read.
select
    null::integer as word_id,
    null::varchar as word
where false
