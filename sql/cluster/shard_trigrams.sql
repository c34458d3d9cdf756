-- What --counts-only kept of a worker's shard.
select * rename (part_id as file_id) from _distsim.type_trigrams
