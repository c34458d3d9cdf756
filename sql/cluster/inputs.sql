-- Lets the corpus relations show a worker's shard, with each file's id for its source.
select
    unnest($file_ids::integer[]) as part_id,
    part_id as source,
    'shard' as format,
    true as is_selected
