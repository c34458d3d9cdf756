-- Starts a document at each <doc>, or in a file without any at each <text> or <article>.
-- Its attributes are its metadata.
insert into starts
with elements as (
    select
        part_id,
        file_id,
        line,
        list_position(['doc', 'text', 'article'], regexp_extract(text, '\w+')) as rank,
        regexp_extract_all(text, '[\pL\w.:-]+\s*=\s*("[^"]*"|''[^'']*''|[^\s>]+)') as attributes
    from lines
    where batch = $batch and regexp_full_match(text, '\s*<(doc|text|article)( [^\t]*)?>\s*')
    qualify rank = min(rank) over (partition by file_id)
),

attributes as (
    select
        * exclude (attributes),
        unnest(attributes || [null]) as attribute,
        lower(trim(split_part(attribute, '=', 1))) as key,
        nullif(unescaped(trim(attribute[strpos(attribute, '=') + 1:], ' "''')), '') as value
    from elements
),

distinct_keys as (
    select distinct on (file_id, line, key) * from attributes
)

select
    $batch as batch,
    part_id,
    file_id,
    line,
    arg_max(value, key) filter (where key in ('id', 'name')) as name,
    map_from_entries(list((key, value)) filter (where value is not null and key <> 'name'))
        as metadata
from distinct_keys
group by part_id, file_id, line
