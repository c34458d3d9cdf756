-- The sources, other than lexicons, that these loads belong to.
select distinct source from _distsim.parts
where list_contains($part_ids, part_id) and format <> 'lexicon'
order by source
