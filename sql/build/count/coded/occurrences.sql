-- The rows of a coded part in the wanted word classes, with the optional columns filled in.
with complete as (
    select * from coded_rows
    union all by name
    select
        null as source,
        null as pos
    where false
)

select
    source::varchar as source,
    word_code,
    pos is null as lacks_class,
    columns('^key_'),
    frequency::double as frequency
from complete
where len($pos::varchar[]) = 0 or pos is null or list_contains($pos::varchar[], pos::varchar)
