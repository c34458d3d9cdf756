-- The rows of a DataFrame or Parquet file as JSON, which is how other tables of documents arrive.
select to_json(table_input) as cells from table_input
