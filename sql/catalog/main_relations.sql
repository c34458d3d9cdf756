-- The names in use in the schema main.
select lower(table_name) as name from information_schema.tables
where table_catalog = current_database() and table_schema = 'main'
