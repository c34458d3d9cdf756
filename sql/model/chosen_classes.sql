-- The word classes that the model holds; no row for all.
select unnest($pos::varchar[]) as pos
