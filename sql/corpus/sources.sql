-- Everything that was loaded, gold standards included. One row per source.
select
    source as name,
    arg_max(tags, part_id) as tags,
    any_value(format) as format,
    sum(words)::bigint as words,
    sum(entries)::bigint as entries,
    max(parser) as parser,
    max(loaded_at) as loaded_at,
    nullif(arg_max(language, part_id), 'none') as language
from _distsim.parts
group by source
order by min(part_id)
