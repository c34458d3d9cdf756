-- The rows of the contexts in the wanted word classes, with the optional columns filled in.
-- Rows without a class stay for now: see classified.sql.
with complete as (
    select * from contexts
    union all by name
    select
        null as source,
        null as pos,
        null as relation
    where false
)

select
    source::varchar as source,
    word::varchar as word,
    pos is null as lacks_class,
    relation::varchar as relation,
    attribute::varchar as attribute,
    frequency::double as frequency
from complete
where
    (len($pos::varchar[]) = 0 or pos is null or list_contains($pos::varchar[], pos::varchar))
    and frequency is distinct from 0
