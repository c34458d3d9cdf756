-- Where the inputs are.
select location_digest from _distsim.protected_files
union
select location_digest from _distsim.files
