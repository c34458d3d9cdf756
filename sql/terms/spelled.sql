-- The given terms in the database's spelling.
select distinct trim(regexp_replace(fold(listed.term), '[\s\p{Z}]+', ' ', 'g')) as term
from unnest($terms::varchar[]) as listed (term)
