-- Lines of a word and its numbers, after a line with the counts of both, which GloVe leaves out.
-- Only the plain space and the tab separate: a no-break space is part of a word.
with filled as not materialized (
    select * replace (trim(replace(text, chr(9), ' '), ' ') as text) from lines
    where batch = $batch and regexp_matches(text, '[^ \t]')
),

starts as (
    select
        file_id,
        min(line) as first_line,
        count(*) - 1 as later_lines,
        regexp_extract_all(arg_min(text, line), '[^ ]+') as fields
    from filled
    group by file_id
),

shapes as (
    select
        *,
        regexp_full_match(array_to_string(fields, ' '), '\d{1,9} [1-9]\d{0,8}') as has_size_line,
        if(has_size_line, try_cast(fields[2] as integer), len(fields) - 1) as dimensions,
        if(has_size_line, try_cast(fields[1] as integer), null) as announced
    from starts
),

split as (
    select
        filled.* exclude (text),
        shapes.dimensions,
        string_split(
            if(
                contains(filled.text, '  '),
                regexp_replace(filled.text, ' +', ' ', 'g'),
                filled.text
            ),
            ' '
        ) as fields
    from filled
    inner join shapes on filled.file_id = shapes.file_id
    where not (shapes.has_size_line and filled.line = shapes.first_line)
),

vectors as (
    select
        *,
        fields[:-dimensions - 1] as word_parts,
        try_cast(fields[-dimensions:] as float[]) as vector
    from split
)

select
    part_id,
    file_id,
    line,
    fold(array_to_string(word_parts, ' ')) as word,
    vector,
    case
        when dimensions = 0 then 'a word and its numbers are expected, separated by spaces'
        -- Staging puts this character for the bytes of an incomplete one.
        when ends_with(word_parts[-1], chr(26))
            then 'its word ends in the middle of a character (if many do, check the --encoding)'
        when
            len(fields) <= dimensions
            or (len(word_parts) > 1 and try_cast(word_parts[-1] as float) is not null)
            then format('{} numbers where {} are expected', len(fields) - 1, dimensions)
        when list_count(vector) <> dimensions or not isfinite(list_sum(vector))
            then 'one of its values is not a finite number'
    end as problem,
    if(list_min(vector) = 0 and list_max(vector) = 0, 'vectors of zeros left out', null) as remark
from vectors
union all by name
select
    file_id,
    (select any_value(lines.part_id) from lines where lines.file_id = shapes.file_id) as part_id,
    first_line as line,
    format('it announces {} words, but {} follow', announced, later_lines) as problem
from shapes
where announced <> later_lines
