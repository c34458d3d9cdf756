-- What a load did to each judge's verdicts, counted in pairs. One row per part and remark.
-- `earlier_verdicts` are the judgements before the load.
with loaded as (
    select
        given.part_id,
        given.word,
        given.neighbour,
        given.pos,
        given.verdict,
        lower(coalesce(given.judge, parts.source)) as judge,
        coalesce(given.judged_at, given.saved_at) as judged_at,
        given.saved_at
    from _distsim.judgement_entries as given
    inner join _distsim.parts on given.part_id = parts.part_id
    where list_contains($part_ids::integer[], given.part_id)
),

rivals as (
    select * replace (lower(judge) as judge) from earlier_verdicts
    union all by name
    select * from loaded
    where verdict is not null
),

-- Each verdict that does not count, and the one that counts in its place, if any.
lost as (
    select
        rivals.*,
        standing.verdict as standing_verdict
    from rivals
    left join _distsim.judgements as standing
        on
            rivals.word = standing.word and rivals.neighbour = standing.neighbour
            and rivals.judge = lower(standing.judge) and coalesce(rivals.pos = standing.pos, true)
    where rivals.verdict is distinct from standing.verdict
),

explained as (
    select
        lost.word,
        lost.neighbour,
        lost.judge,
        coalesce(arg_max(later.part_id, (later.judged_at, later.saved_at)), lost.part_id)
            as part_id,
        case
            when count(later.part_id) = 0 then 'verdicts passed over for later ones'
            when lost.standing_verdict is null then 'earlier verdicts cleared'
            else 'earlier verdicts replaced'
        end as remark
    from lost
    left join loaded as later
        on
            lost.word = later.word and lost.neighbour = later.neighbour and lost.judge = later.judge
            and coalesce(lost.pos = later.pos, true) and lost.judged_at <= later.judged_at
            and lost.standing_verdict is not distinct from later.verdict
    group by
        lost.word, lost.neighbour, lost.judge, lost.judged_at, lost.part_id, lost.standing_verdict
)

select
    part_id,
    remark,
    count(distinct [word, neighbour, judge]) as times
from explained
where part_id is not null
group by all
order by all
