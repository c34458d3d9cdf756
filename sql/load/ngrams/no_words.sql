-- The words of a batch of n-grams, numbered from 1, before any is read.
select
    null::integer as word_id,
    null::varchar as word
where false
