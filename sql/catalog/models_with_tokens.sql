-- The models that have their own view of the running text.
select builds.name from _distsim.builds
inner join duckdb_views() as views on builds.name = views.schema_name
where views.database_name = current_database() and views.view_name = 'tokens'
