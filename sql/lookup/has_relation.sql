-- Whether the model has a relation that not all models have.
select coalesce(bool_or(table_name = $name), false) as has_relation from duckdb_tables()
where database_name = current_database() and schema_name = current_schema()
