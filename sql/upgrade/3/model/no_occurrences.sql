-- Another tool's vectors come without a corpus.
select
    null::integer as word_id,
    null::bigint as occurrences,
    null::boolean as is_estimate
where false
