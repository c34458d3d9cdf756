-- The metadata as text. One row per document and key. A document's own value comes before a tag,
-- and a table of metadata before both, the latest first. If none of them gives a year, the files'
-- names may: where each file of a folder has exactly one, and they are not all the same.
with given as (
    select
        document_entries.document,
        unnest(map_entries(parts.tags)) as entry,
        0::bigint as priority
    from _distsim.document_entries
    inner join _distsim.parts on document_entries.part_id = parts.part_id
    union all
    select
        document,
        unnest(map_entries(metadata)) as entry,
        1 as priority
    from _distsim.document_entries
    union all
    select
        described_documents.document,
        unnest(map_entries(metadata_entries.metadata)) as entry,
        (metadata_entries.part_id::bigint << 32) + metadata_entries.line as priority
    from _distsim.metadata_entries
    inner join described_documents on metadata_entries.name = described_documents.name
    where described_documents.candidates = 1
),

chosen as (
    select
        document,
        _distsim.column_name(entry.key) as key,
        arg_max(entry.value, priority) as value
    from given
    group by all
),

named as (
    select
        document,
        regexp_extract(file, '^[^/]*/') as folder,
        -- 1961, or 19610120.
        list_distinct(regexp_extract_all(
            regexp_replace(file[len(folder) + 1:], '\D+', ' ', 'g'),
            '\b(1[4-9]\d\d|20\d\d)(?:[01]\d[0-3]\d)?\b', 1
        )) as years
    from _distsim.document_entries
    where not exists (select 1 from chosen where chosen.key = 'year')
)

select * from chosen
union all
select
    document,
    'year' as key,
    years[1] as value
from named
where
    folder in (
        select dated.folder from named as dated
        group by dated.folder
        having bool_and(len(dated.years) = 1) and count(distinct dated.years) > 1
    )
