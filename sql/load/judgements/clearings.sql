-- The parts of a load in which a judge cleared a verdict, which may itself be loaded later.
select distinct part_id from _distsim.judgement_entries
where verdict is null and judged_at is not null and list_contains($part_ids::integer[], part_id)
