-- A batch's lines in stretches of about $size bytes.
with blocks as (
    select
        min(rowid) as first,
        max(rowid) as last,
        sum(strlen(text)) as bytes
    from lines
    where batch = $batch
    group by rowid // 1024
),

placed as (
    select
        *,
        sum(bytes) over (order by first) // $size as stretch
    from blocks
)

select
    min(first) as first,
    max(last) as last
from placed
group by stretch
order by stretch
