-- Keeps a batch of vectors.
insert into _distsim.vector_entries
select
    part_id,
    line,
    word,
    vector
from parsed
where problem is null and remark is null
