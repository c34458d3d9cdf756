-- The words of all shards.
select distinct word from shard_words
