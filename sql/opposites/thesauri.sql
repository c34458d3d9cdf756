-- The gold standards that mark antonyms, with the loads that they came in.
select
    parts.source,
    list(parts.part_id order by parts.part_id) as part_ids
from _distsim.parts
where
    parts.part_id in (
        select gold_entries.part_id from _distsim.gold_entries
        where gold_entries.kind = 'antonym'
    )
group by parts.source
order by parts.source
