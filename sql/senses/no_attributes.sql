-- Vectors have no attributes to label a sense with.
select
    word,
    sense,
    rank,
    neighbour as attribute
from senses
where false
