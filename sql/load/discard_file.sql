-- Takes back a file that turned out to be loaded already.
delete from lines
where file_id = $file_id;

delete from cells
where file_id = $file_id;
