-- The documents of a worker's shard, under its own numbers.
select * rename (part_id as file_id) from _distsim.document_entries
