-- The rows of a stretch of a batch of tables, with their fields in the order that the format's
-- reader expects. $field_pattern matches a separator and one field, quoted or not.
with marked as (
    select
        *,
        $quoted and contains(text, '"') as has_quotes,
        -- Most lines need only be cut, and are spared the slower steps.
        not has_quotes and not regexp_matches(text, $padding_pattern) as is_tidy
    from lines
    where batch = $batch and line > $header_line and rowid >= $first_row and rowid < $end_row
),

split as (
    select
        * exclude (text),
        regexp_matches(text, '^["\s]*#') as starts_with_hash,
        case
            when is_tidy then string_split(text, $separator)
            else list_transform(
                case
                    when has_quotes
                        then list_transform(
                            regexp_extract_all($separator || text, $field_pattern, 1),
                            lambda field: if(
                                regexp_full_match(field, ' *".*" *'),
                                replace(trim(field)[2:-2], '""', '"'), field
                            )
                        )
                    when $separator = ' ' then string_split_regex(trim(text), '[ \t]+')
                    else string_split(text, $separator)
                end,
                lambda field: trim(field)
            )
        end as fields,
        if(
            has_quotes, not regexp_full_match($separator || text, '(?:' || $field_pattern || ')*'),
            false
        ) as bad_quotes
    from marked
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
from measured
where if(is_tidy, true, width is not null or bad_quotes)
