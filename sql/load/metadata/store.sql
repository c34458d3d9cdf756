-- Keeps the rows of a batch of metadata.
insert into _distsim.metadata_entries
select
    part_id,
    row_number() over (order by file_id, starts.line) as line,
    name,
    metadata
from starts
where batch = $batch
