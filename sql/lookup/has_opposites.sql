-- Whether the model has the table `opposites`, which not all models have.
select coalesce(bool_or(table_name = 'opposites'), false) as has_opposites from duckdb_tables()
where database_name = current_database() and schema_name = current_schema()
