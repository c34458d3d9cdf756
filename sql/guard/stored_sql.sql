-- Every object of the database that holds SQL. One row per object and definition.
-- This runs first, when a stored macro may stand in for any function or operator that is not
-- qualified, so it calls no other.
with objects as (
    select
        case when is_bound then 'view' else 'unbound view' end as kind,
        database_name,
        schema_name,
        view_name as name,
        sql as definition
    from system.main.duckdb_views()
    where not internal
    union all
    select
        case function_type when 'macro' then 'macro' else 'table macro' end as kind,
        database_name,
        schema_name,
        function_name as name,
        macro_definition as definition
    from system.main.duckdb_functions()
    where not internal and macro_definition is not null
    union all
    select
        'table' as kind,
        database_name,
        schema_name,
        table_name as name,
        sql as definition
    from system.main.duckdb_tables()
    union all
    select
        'table' as kind,
        database_name,
        schema_name,
        table_name as name,
        sql as definition
    from system.main.duckdb_indexes()
    union all
    select
        'trigger on' as kind,
        database_name,
        schema_name,
        table_name as name,
        sql as definition
    from system.main.duckdb_triggers()
)

select * exclude (database_name) from objects
where database_name = system.main.current_database()
