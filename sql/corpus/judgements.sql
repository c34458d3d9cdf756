-- Verdicts on pairs of words. One row per pair and judge: their latest, unless they cleared it.
-- Only verdicts for two different word classes stand side by side.
with locations as (
    select
        part_id,
        any_value(location_digest) as location
    from _distsim.files
    group by part_id
    having count(*) = 1
),

entries as (
    select
        given.*,
        parts.source,
        locations.location,
        -- A judge without a name goes by the source's.
        coalesce(given.judge, parts.source) as spelling,
        lower(spelling) as judge_key,
        coalesce(given.judged_at, given.saved_at) as given_at,
        row_number() over (
            order by given_at, given.saved_at, given.part_id, given.file_id, given.line
        ) as turn
    from _distsim.judgement_entries as given
    inner join _distsim.parts on given.part_id = parts.part_id
    left join locations on given.part_id = locations.part_id
),

untimed as (
    select
        *,
        lag(verdict) over same_line as previous_verdict,
        lag((part_id, file_id)) over same_line as previous_file,
        location = lag(location) over same_line as is_same_file
    from entries
    where judged_at is null
    window same_line as (partition by word, neighbour, pos, spelling order by turn)
),

-- Without a time, an empty verdict may be cleared or not yet given. It was cleared if its file
-- carries on from the one with the verdict: it is that file, or repeats as much as it empties.
untimed_clearings as (
    select unnest(list(turn) filter (where verdict is null)) as turn
    from untimed
    where previous_verdict is not null
    group by part_id, file_id, previous_file
    having
        bool_or(is_same_file)
        or count(*) filter (where verdict = previous_verdict) >= count(*) - count(verdict)
),

decisions as (
    select
        *,
        min(spelling) over (partition by judge_key) as judge_name,
        case
            when pos is null then max(turn) over same_pair
            else greatest(
                max(turn) over (partition by word, neighbour, judge_key, pos),
                max(case when pos is null then turn end) over same_pair
            )
        end as last_turn
    from entries
    where
        verdict is not null or judged_at is not null
        or turn in (select untimed_clearings.turn from untimed_clearings)
    window same_pair as (partition by word, neighbour, judge_key)
)

select
    word,
    neighbour,
    pos,
    verdict,
    judge_name as judge,
    note,
    word_group,
    source,
    given_at as judged_at
from decisions
where turn = last_turn and verdict is not null
