-- Whether a coded part has nothing that the audit of contexts would name, and no NULL key, which
-- would not join.
select
    (select count(word) = count(*) from words)
    and (select count(*) from attributes where columns('^(key_.*|attribute)$') is not null)
    = (select count(*) from attributes)
    and not exists (select 1 from totals where not isfinite(totals.frequency)) as is_countable
