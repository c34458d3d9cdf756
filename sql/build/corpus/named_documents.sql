-- Whether --source selects each document: by its source's name, or by having for every key that
-- is given one of the values given.
with wanted as (
    select unnest($source_filter::varchar[]) as selector
),

tags as (
    select
        _distsim.column_name(split_part(selector, '=', 1)) as key,
        selector[strpos(selector, '=') + 1:] as value
    from wanted
    where contains(selector, '=') and selector not in (select parts.source from _distsim.parts)
),

tagged as (
    select document_values.document from _distsim.document_values
    semi join tags on document_values.key = tags.key and document_values.value = tags.value
    group by document_values.document
    having count(*) = (select count(distinct tags.key) from tags)
)

select
    document_entries.part_id,
    document_entries.document,
    len($source_filter::varchar[]) = 0
    or parts.source in (select wanted.selector from wanted)
    or document_entries.document in (select tagged.document from tagged) as is_named
from _distsim.document_entries
inner join _distsim.parts on document_entries.part_id = parts.part_id
