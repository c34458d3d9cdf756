-- The words of a worker's shard.
select word from _distsim.words
