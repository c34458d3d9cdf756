-- Removes an analyst's scheme. Models keep the text that they were built with.
delete from _distsim.stored_schemes
where kind = $kind and name = $name
