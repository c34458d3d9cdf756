-- The loads that the file holds.
select part_id from _distsim.parts
