-- The files that the workers read, without those loaded already. One row per file.
with files as (
    select unnest(
        $files::struct(file_id integer, part_id integer, source varchar, lines bigint)[],
        max_depth := 2
    )
)

select
    files.file_id,
    files.part_id,
    (files.lines + coalesce(sum(parts.entries), 0))::bigint as sentences_before
from files
left join _distsim.parts on files.source = parts.source
group by files.file_id, files.part_id, files.lines
