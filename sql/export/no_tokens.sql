-- In place of seen_tokens.sql, for another tool's vectors.
select
    null::varchar as form,
    null::varchar as pos,
    null::bigint as frequency,
    null::varchar as lemma,
    null::double as share,
    null::boolean as is_capitalised
where false
