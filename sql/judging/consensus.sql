-- The judged pairs that concern some word classes. A pair is a synonym if most of its judges say
-- so; a tie is not enough. One row per word and neighbour.
with votes as (
    select * from _distsim.judgements
    where pos is null or len($pos::varchar[]) = 0 or list_contains($pos::varchar[], pos)
    -- A judge who saw the pair in several of these classes still has one vote.
    qualify row_number() over (
        partition by word, neighbour, judge order by judged_at desc, pos asc
    ) = 1
)

select
    word,
    neighbour,
    2 * count(*) filter (where verdict = 'synonym') > count(*) as is_synonym
from votes
group by word, neighbour
