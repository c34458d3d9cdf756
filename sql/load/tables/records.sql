-- The rows of a batch of tables, with their fields in the order that the format's reader expects.
-- $field_pattern matches a separator and one field, quoted or not.
with split as (
    select
        part_id,
        file_id,
        line,
        regexp_matches(text, '^["\s]*#') as starts_with_hash,
        case
            when $quoted and contains(text, '"')
                then list_transform(
                    regexp_extract_all($separator || text, $field_pattern, 1),
                    lambda field: if(
                        regexp_full_match(field, ' *".*" *'),
                        replace(trim(field)[2:-2], '""', '"'), field
                    )
                )
            when $separator = ' ' then string_split_regex(trim(text), '[ \t]+')
            else string_split(text, $separator)
        end as raw_fields,
        $quoted and contains(text, '"')
        and not regexp_full_match($separator || text, '(?:' || $field_pattern || ')*') as bad_quotes
    from lines
    where batch = $batch and line > $header_line
),

trimmed as (
    select
        *,
        list_transform(raw_fields, lambda field: trim(field)) as fields,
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
    starts_with_hash,
    case
        when len($positions::integer[]) = 0 then fields[:width]
        when $open_ended then list_select(fields, $positions::integer[]) || fields[$width + 1:]
        else list_select(fields, $positions::integer[])
    end as fields,
    case
        when bad_quotes then 'a quoted field is not closed, or text follows its closing quote'
        when not $open_ended and width > $width
            then format('{} columns where at most {} are expected', width, $width)
    end as problem
from trimmed
where width is not null or bad_quotes
