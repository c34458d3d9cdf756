-- Takes back the files that turned out to be loaded already.
delete from lines
where file_id in (select unnest($file_ids::integer[]));

delete from cells
where file_id in (select unnest($file_ids::integer[]));

delete from starts
where file_id in (select unnest($file_ids::integer[]));
