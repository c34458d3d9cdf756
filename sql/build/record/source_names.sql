-- The sources, other than lexicons, that these loads belong to.
select distinct source from _distsim.parts
where part_id in (select unnest($part_ids::integer[])) and format <> 'lexicon'
order by source
