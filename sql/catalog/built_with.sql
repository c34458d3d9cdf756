-- The models that keep another text of a scheme than this one.
select name from _distsim.builds
where (recipe -> $kind ->> 'name') = $name and (recipe -> $kind ->> 'sql') <> $sql
order by name
