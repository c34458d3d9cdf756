-- Whether the relation of this name in main is ours, which its comment shows. No row without one.
select coalesce(table_comment = $comment, false) as is_ours from information_schema.tables
where table_catalog = current_database() and table_schema = 'main' and lower(table_name) = $name
