-- The word of a look-up.
select
    0 as word_number,
    $word::varchar as word
