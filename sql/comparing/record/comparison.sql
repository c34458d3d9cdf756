-- Enters a comparison in the catalog, in place of any of its name.
delete from _distsim.comparison_entries
where name = struct_extract($entry, 'name');

insert into _distsim.comparison_entries by name
select unnest($entry);
