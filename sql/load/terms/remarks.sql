-- How many occurrences each part had.
with sentences as (
    select
        sentence,
        count(*) filter (where position = first) as times
    from spans
    group by sentence
)

select
    sentence >> 40 as file_id,
    sum(times)::bigint as times
from sentences
group by file_id
