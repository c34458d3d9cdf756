-- Remembers the files of a load.
insert into _distsim.files by name
select unnest($files::json::struct(
    part_id integer, name varchar, location_digest varchar, digest varchar
)[], max_depth := 2)
