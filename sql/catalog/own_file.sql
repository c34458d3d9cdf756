-- The database's file, if it has one.
select path from duckdb_databases()
where database_name = current_database() and path is not null
