-- The vectors among these sources.
select
    parts.part_id,
    parts.words,
    (
        select any_value(len(vector_entries.vector)) from _distsim.vector_entries
        where vector_entries.part_id = parts.part_id
    ) as dimensions
from _distsim.parts
where
    parts.format in ('word2vec', 'encoder')
    and parts.source in (select unnest($sources::varchar[]))
