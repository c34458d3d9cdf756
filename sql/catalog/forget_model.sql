-- Takes a model out of the catalog, and with it any comparison of which it is a side.
delete from _distsim.builds
where name = $name;

delete from _distsim.comparison_entries
where $name in (first_model, second_model);

delete from _distsim.change_entries
where comparison not in (select kept.name from _distsim.comparison_entries as kept);

delete from _distsim.frequency_entries
where comparison not in (select kept.name from _distsim.comparison_entries as kept);
