-- Adds stretches of files, given with two NULs between them. One NUL cuts a line into rows of the
-- same number. Each has its place in JSON: [batch, part_id, file_id, lines before it].
insert into lines
-- As a row, not a constant: DuckDB would split a constant while planning, several times slower.
with given as (
    select
        string_split(texts.texts, chr(0) || chr(0)) as texts,
        texts.places::json::bigint[][] as places
    from (values ($texts, $places)) as texts (texts, places)
),

stretches as (
    select
        unnest(texts) as text,
        unnest(places) as place
    from given
),

split as (
    select
        place[1] as batch,
        place[2] as part_id,
        place[3] as file_id,
        place[4] as lines_before,
        string_split(text, chr(10)) as texts
    from stretches
),

numbered as (
    select
        batch,
        part_id,
        file_id,
        lines_before + generate_subscripts(texts, 1) as line,
        unnest(texts) as text
    from split
),

pieces as (
    select * replace (unnest(string_split(text, chr(0))) as text) from numbered
)

select * from pieces
where text <> ''
