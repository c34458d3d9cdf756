-- The distinct attributes that the contexts give.
select distinct
    attribute,
    relation
from occurrences
