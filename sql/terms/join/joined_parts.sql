-- The loads, from a given one on, in whose sentences a term is joined.
select distinct part_id from _distsim.term_counts
where part_id >= $first_part_id
