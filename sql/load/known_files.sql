-- The files that earlier loads read, in order. Those of verdicts have the time of their saving.
with saves as (
    select
        part_id,
        min(saved_at) as saved_at
    from _distsim.judgement_entries
    group by part_id
)

select
    parts.source,
    parts.format,
    parts.parser,
    files.location_digest,
    files.digest,
    epoch_us(saves.saved_at) as saved_at
from _distsim.files
inner join _distsim.parts on files.part_id = parts.part_id
left join saves on files.part_id = saves.part_id
order by files.part_id
