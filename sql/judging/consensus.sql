-- The judged pairs that concern some word classes. A pair is a synonym if most of its judges say
-- so; a tie is not enough. One row per word and neighbour.
select
    word,
    neighbour,
    2 * count(*) filter (where verdict = 'synonym') > count(*) as is_synonym
from _distsim.judgements
where pos is null or len($pos::varchar[]) = 0 or list_contains($pos::varchar[], pos)
group by word, neighbour
