-- Keeps a batch of scored pairs. One that is listed twice, as in WordSim-353, counts twice.
insert into _distsim.pair_entries
select
    part_id,
    word,
    other,
    score
from parsed
where problem is null
