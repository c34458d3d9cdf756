-- Whether --source selects a source: by its name, by a KEY=VALUE tag, or by selecting nothing.
create or replace macro _distsim.is_chosen(source, tags, source_filter) as
len(source_filter) = 0
or list_contains(source_filter, source)
or list_has_any(
    source_filter, list_transform(map_entries(tags), lambda tag: tag.key || '=' || tag.value)
)
