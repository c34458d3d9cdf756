-- The public tables and views, with their comments and those of their columns.
with relations as (
    select
        database_name,
        schema_name,
        table_name as name,
        comment
    from duckdb_tables()
    union all
    select
        database_name,
        schema_name,
        view_name as name,
        comment
    from duckdb_views()
    where not internal
)

select
    relations.schema_name as schema,
    relations.name,
    any_value(relations.comment) as comment,
    list(
        { 'name': fields.column_name, 'type': lower(fields.data_type), 'comment': fields.comment }
        order by fields.column_index
    ) as columns
from relations
inner join duckdb_columns() as fields
    on
        relations.database_name = fields.database_name
        and relations.schema_name = fields.schema_name and relations.name = fields.table_name
where relations.database_name = current_database() and relations.schema_name <> '_distsim'
group by relations.schema_name, relations.name
order by relations.schema_name <> 'main', relations.schema_name, relations.name
