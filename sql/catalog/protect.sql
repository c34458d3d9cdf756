-- Remembers where inputs are.
insert into _distsim.protected_files
select unnest($digests::varchar[]) as location_digest
except
select location_digest from _distsim.protected_files
