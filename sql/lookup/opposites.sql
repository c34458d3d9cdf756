-- A word's likely opposites.
select
    neighbour,
    evidence
from opposites
where word = $word
order by strength desc, neighbour asc
