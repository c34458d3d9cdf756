-- The word classes that --pos names, in whatever spelling.
select distinct word_class(trim(given.tag)) as pos
from unnest($pos::varchar[]) as given (tag)
where pos is not null
order by pos
