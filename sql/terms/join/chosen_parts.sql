-- The loads from a given one on.
select
    part_id,
    format
from _distsim.parts
where part_id >= $first_part_id
