-- The triples of a worker's treebanks. No other file has their documents, so none need merging.
select * rename (part_id as file_id) from _distsim.triple_counts
where document is not null
