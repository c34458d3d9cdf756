-- Keeps a shard's counted tokens. Runs before store_types.sql.
insert into _distsim.type_trigrams
select
    kept_files.part_id,
    shard_trigrams.first_type + $first_type_id as first_type,
    shard_trigrams.second_type + $first_type_id as second_type,
    shard_trigrams.third_type + $first_type_id as third_type,
    shard_trigrams.frequency
from shard_trigrams
inner join kept_files on shard_trigrams.file_id = kept_files.file_id
