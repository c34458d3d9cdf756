-- Whether the schema main has a macro of this name already.
select count(*) > 0 as is_taken from duckdb_functions()
where database_name = current_database() and schema_name = 'main' and function_name = 'word_of'
