-- The rows of tables that arrive in cells, not as lines: those of DataFrames and Parquet files,
-- and those that the CSV reader has unquoted. The other columns are those of `lines`.
create temp table cells (
    batch integer,
    part_id integer,
    file_id integer,
    line bigint,
    fields varchar[],
    problem varchar
)
