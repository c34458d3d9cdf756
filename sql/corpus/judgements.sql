-- Verdicts on pairs of words. One row per pair and judge, whose latest load counts.
-- A judge without a name goes by the source's.
select
    judgement_entries.word,
    judgement_entries.neighbour,
    judgement_entries.pos,
    judgement_entries.verdict,
    coalesce(judgement_entries.judge, parts.source) as judge,
    judgement_entries.note,
    judgement_entries.word_group,
    parts.source
from _distsim.judgement_entries
inner join _distsim.parts on judgement_entries.part_id = parts.part_id
qualify judgement_entries.part_id = max(judgement_entries.part_id) over (
    partition by
        judgement_entries.word, judgement_entries.neighbour, judgement_entries.pos,
        coalesce(judgement_entries.judge, parts.source)
)
