-- How the rows of each new table of metadata fit the documents.
with by_name as (
    select
        name,
        max(candidates) as candidates,
        min(whole) || ' or ' || max(whole) as examples
    from described_documents
    group by name
),

cells as (
    select
        part_id,
        name,
        unnest(map_keys(metadata)) as key,
        unnest(map_values(metadata)) as value
    from _distsim.metadata_entries
    where list_contains($part_ids, part_id)
),

conflicts as (
    select
        part_id,
        format('the {} of ''{}'' is both {} and {}', key, name, min(value), max(value)) as conflict
    from cells
    group by part_id, name, key
    having min(value) <> max(value)
)

select
    given.part_id,
    count(by_name.name) as matched,
    count(*) - matched as unmatched,
    min(given.name) filter (where by_name.name is null) as unmatched_name,
    (select min(document_entries.name) from _distsim.document_entries) as document_name,
    coalesce(
        min(format('''{}'' may mean {}', given.name, by_name.examples))
        filter (where by_name.candidates > 1),
        (select min(conflicts.conflict) from conflicts where conflicts.part_id = given.part_id)
    ) as doubt
from _distsim.metadata_entries as given
left join by_name on given.name = by_name.name
where list_contains($part_ids, given.part_id)
group by given.part_id
