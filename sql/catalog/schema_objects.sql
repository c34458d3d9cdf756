-- What a schema holds, and whether a build put it there.
with objects as (
    select
        table_schema as schema_name,
        table_name as name,
        if(table_type = 'VIEW', 'view', 'table') as kind
    from information_schema.tables
    where table_catalog = current_database()
    union all
    select
        $name as schema_name,
        unnest(['norm_term', 'shared_term', 'score', 'word_of']) as name,
        'macro' as kind
)

select
    objects.name,
    objects.kind,
    objects.kind = 'macro' or list_contains(builds.objects, objects.name) as is_ours
from objects
inner join _distsim.builds on objects.schema_name = builds.name
where builds.name = $name
order by objects.name
