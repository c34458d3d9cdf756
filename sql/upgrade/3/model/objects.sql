-- Notes which relations of an old model are ours.
update _distsim.builds set objects = list_distinct(objects || $names::varchar[])
where name = $name
