-- Lets the corpus relations show a worker's tables of counts, with each file's id for its source.
select
    part_id,
    part_id as source,
    'shard' as format,
    part_id not in (select entries.part_id from _distsim.document_entries as entries) as is_selected
from unnest($file_ids::integer[]) as files (part_id)
