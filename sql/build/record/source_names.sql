-- The sources that these loads belong to.
select distinct source from _distsim.parts
where part_id in (select unnest($part_ids::integer[]))
order by source
