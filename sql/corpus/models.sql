-- The models, with their settings and what they were built from. One row per model.
with current_data as (
    select
        builds.name,
        list(inputs.part_id order by inputs.part_id) as part_ids
    from _distsim.builds
    cross join inputs
    inner join _distsim.parts on inputs.part_id = parts.part_id
    where parts.format = 'lexicon' or is_chosen(parts.source, parts.tags, builds.source_filter)
    group by builds.name
)

select
    builds.* exclude (part_ids, counts_key, objects, words_digest, headwords_digest),
    builds.preset <> 'vectors'
    and builds.part_ids <> coalesce(current_data.part_ids, []) as out_of_date
from _distsim.builds
left join current_data on builds.name = current_data.name
order by builds.name
