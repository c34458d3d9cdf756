-- The rows of a stretch of a batch of tables, with their fields in the order that the format's
-- reader expects. A row that is still a line has no quoted field, and need only be cut.
with split as (
    select
        part_id,
        file_id,
        line,
        case
            when not regexp_matches(text, $padding_pattern) then string_split(text, $separator)
            when $separator = ' ' then string_split_regex(trim(text), '[ \t]+')
            else list_transform(string_split(text, $separator), lambda field: trim(field))
        end as fields,
        null::varchar as problem
    from lines
    where batch = $batch and line > $header_line and rowid >= $first_row and rowid < $end_row
    union all
    select * exclude (batch) from cells
    where batch = $batch and line > $header_line and rowid >= $first_row and rowid < $end_row
),

measured as (
    select
        *,
        -- Spreadsheets pad rows with empty cells.
        if(
            fields[-1] <> '', len(fields),
            len(fields) + 1 - list_position(
                list_transform(list_reverse(fields), lambda field: field <> ''), true
            )
        ) as width
    from split
)

select
    part_id,
    file_id,
    line,
    starts_with(fields[1], '#') as starts_with_hash,
    case
        when len($positions::integer[]) = 0 then fields[:width]
        when $open_ended then list_select(fields, $positions::integer[]) || fields[$width + 1:]
        else list_select(fields, $positions::integer[])
    end as fields,
    case
        when problem is not null then problem
        when not $open_ended and width > $width
            then format('{} columns where at most {} are expected', width, $width)
    end as problem
from measured
where case
    when width is null then false
    when width <> len($header::varchar[]) or fields[1] <> ($header::varchar[])[1] then true
    else fields[:width] <> $header::varchar[]
end
