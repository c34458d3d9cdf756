-- The names of DuckDB's own functions and views. As stored_sql.sql, it calls nothing unqualified.
select function_name as name from system.main.duckdb_functions()
where internal
union
select view_name as name from system.main.duckdb_views()
where internal and database_name = 'system' and schema_name = 'main'
