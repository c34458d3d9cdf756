-- Keeps a batch of patterns. Of one that is listed twice, the last line counts.
insert into _distsim.pattern_entries
select
    part_id,
    word as pattern,
    arg_max(weight, (file_id, line)) as weight
from parsed
where problem is null
group by part_id, word
