-- The gold standards that score pairs of words. One row per source and pair.
select
    parts.source,
    pair_entries.word,
    pair_entries.other,
    pair_entries.score
from _distsim.pair_entries
inner join _distsim.parts on pair_entries.part_id = parts.part_id
