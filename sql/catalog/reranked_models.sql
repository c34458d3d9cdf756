-- The models that keep the factors of their re-ranking in a table.
select table_schema as name from information_schema.tables
where
    table_catalog = current_database() and table_name = 'adjustments'
    and table_schema in (
        select builds.name from _distsim.builds
        where builds.reranking is not null
    )
