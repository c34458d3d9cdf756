-- The rows of `documents`. In an upgraded file, one may have come in several loads.
with described as (
    select
        parts.source,
        document_entries.document,
        document_entries.name,
        sum(document_entries.words)::bigint as words
    from _distsim.document_entries
    inner join _distsim.parts on document_entries.part_id = parts.part_id
    group by all
)

select * from described -- noqa: AM04
left join typed_values using (document) -- noqa: ST07
order by document
