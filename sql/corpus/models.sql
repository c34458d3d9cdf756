-- The models, with their settings and what they were built from. One row per model.
with selectors as (
    select
        part_id,
        unnest(_distsim.source_selectors(source, tags)) as selector
    from _distsim.parts
    where part_id in (select inputs.part_id from inputs)
),

filters as (
    select
        name,
        unnest(source_filter) as selector
    from _distsim.builds
),

-- Filters are joined item by item: a list would be copied for every load that it meets.
chosen as (
    select
        filters.name,
        selectors.part_id
    from filters
    inner join selectors on filters.selector = selectors.selector
    union
    select
        unfiltered.name,
        inputs.part_id
    from (select builds.name from _distsim.builds where len(builds.source_filter) = 0) as unfiltered
    cross join inputs
    union
    select
        builds.name,
        inputs.part_id
    from _distsim.builds
    cross join inputs
    where inputs.format = 'lexicon'
),

current_data as (
    select
        name,
        list(part_id order by part_id) as part_ids
    from chosen
    group by name
)

select
    builds.* exclude (part_ids, counts_key, objects, words_digest, headwords_digest, recipe),
    builds.kind <> 'vectors'
    and builds.part_ids <> coalesce(current_data.part_ids, []) as out_of_date
from _distsim.builds
left join current_data on builds.name = current_data.name
order by builds.name
