-- Adds a stretch of a file. A NUL cuts a line into rows of the same number.
insert into lines
-- As a row, not a constant: DuckDB would split a constant while planning, several times slower.
with chunk as (
    select string_split(given.text, chr(10)) as texts from (values ($text)) as given (text)
),

numbered as (
    select
        $lines_before + generate_subscripts(chunk.texts, 1) as line,
        unnest(chunk.texts) as text
    from chunk
),

pieces as (
    select
        line,
        unnest(string_split(text, chr(0))) as text
    from numbered
)

select
    $batch as batch,
    $part_id as part_id,
    $file_id as file_id,
    line,
    text
from pieces
where text <> ''
