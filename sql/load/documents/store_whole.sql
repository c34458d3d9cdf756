-- Makes a document of each source of the corpus that has none, such as a table of counts.
-- Its loads stay apart if they have different tags.
insert into _distsim.document_entries by name
with bare as (
    select
        *,
        min(part_id) over (partition by source, tags) as first_part
    from _distsim.parts
    anti join _distsim.document_entries on parts.part_id = document_entries.part_id
    where part_id in (select inputs.part_id from _distsim.inputs where inputs.is_selected)
)

select
    part_id,
    (select coalesce(max(known.document), 0) from _distsim.document_entries as known)
    + dense_rank() over (order by first_part) as document,
    source as file,
    source as name,
    words
from bare
