-- Starts a document at each '# newdoc'. Its metadata are the comments '# key = value' before its
-- first word, but for keys that other sentences have too. GUM writes them as '# meta::key'.
insert into starts
with comments as (
    select
        part_id,
        file_id,
        line,
        regexp_extract(text, '^#\s*([^=]*?)\s*(?:=\s*(.*?)\s*)?$', ['key', 'value']) as parts,
        line - row_number() over (partition by file_id order by line) as block
    from lines
    where
        batch = $batch and starts_with(text, '#')
        and file_id in (
            select own.file_id from lines as own
            where own.batch = $batch and regexp_matches(own.text, '^#\s*newdoc\b')
        )
),

marked as (
    select
        part_id,
        file_id,
        line,
        block,
        parts.value,
        regexp_replace(parts.key, '^(newdoc|meta::)\s*', '') as key,
        regexp_matches(parts.key, '^newdoc( id)?$') as is_start,
        bool_or(is_start) over (partition by file_id, block) as is_heading
    from comments
),

of_documents as (
    select * from marked
    where is_start or (value <> '' and not regexp_matches(key, '^(sent_id|text|newpar|global\.)'))
    qualify is_start or bool_and(is_heading) over (partition by file_id, key)
),

distinct_keys as (
    select distinct on (file_id, block, key) * from of_documents
    order by file_id, block, key, line
)

select
    $batch as batch,
    part_id,
    file_id,
    min(line) as line,
    max(nullif(value, '')) filter (where is_start) as name,
    map_from_entries(list((key, value)) filter (where not is_start)) as metadata
from distinct_keys
group by part_id, file_id, block
