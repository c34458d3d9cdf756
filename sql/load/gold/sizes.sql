-- Headwords and pairs per part.
select
    part_id,
    count(distinct fold(word)) as words,
    count(*) as entries
from pairs
where word <> '' and related <> '' and fold(word) <> fold(related)
group by part_id
