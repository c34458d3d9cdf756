-- What --source may say to select a source: its name, or one of its tags as KEY=VALUE.
create or replace macro _distsim.source_selectors(source, tags) as
[source] || list_transform(map_entries(tags), lambda tag: tag.key || '=' || tag.value)
