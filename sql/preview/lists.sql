-- Some words' lists, to the length that a model stores.
select
    word,
    rank,
    neighbour,
    score
from listed
where word in (select unnest($words::varchar[])) and rank <= $top
