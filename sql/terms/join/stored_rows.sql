-- The stored sentences of some loads.
select * from _distsim.sentences
where part_id in (select chosen_parts.part_id from chosen_parts)
