-- The views that the file's format version installed: those of the store, and their twins in main.
with stored as (
    select view_name from duckdb_views()
    where database_name = current_database() and schema_name = '_distsim'
)

select
    schema_name,
    view_name
from duckdb_views()
where
    database_name = current_database() and schema_name in ('_distsim', 'main')
    and view_name in (select stored.view_name from stored)
