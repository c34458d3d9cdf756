-- When each file of verdicts in this load was saved.
select
    unnest($file_ids::integer[]) as file_id,
    make_timestamp(unnest($times::bigint[])) as saved_at
