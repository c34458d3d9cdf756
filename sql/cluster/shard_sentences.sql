-- The sentences of a worker's shard, numbered within each file.
select
    * exclude (part_id),
    part_id as file_id
from _distsim.sentences
