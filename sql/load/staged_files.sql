-- The files of a load that are kept, given as JSON.
select unnest(
    $files::json::struct(batch integer, part_id integer, file_id integer, name varchar)[],
    max_depth := 2
)
