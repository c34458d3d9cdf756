-- The chosen gold standards as one. It takes the place of a model's own view of this name.
select * replace ('merged' as source) from _distsim.gold
where list_contains($gold, source)
