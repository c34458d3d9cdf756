-- Whether each of these relations of a schema is a table or a view. The schema may be temp.
select
    table_name as name,
    if(table_type = 'VIEW', 'view', 'table') as kind
from information_schema.tables
where
    list_contains($names::varchar[], table_name)
    and if(
        $schema = 'temp', table_catalog = 'temp',
        table_catalog = current_database() and table_schema = $schema
    )
