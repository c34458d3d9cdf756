-- The word lines under a declaration, in the ten columns of CoNLL-U. One row per line.
with split as (
    select
        lines.file_id,
        lines.line,
        lines.text,
        declarations.names,
        string_split(lines.text, chr(9)) as fields,
        len(declarations.names)
        between len(string_split(rtrim(lines.text, chr(9)), chr(9))) and len(fields) as fits
    from lines
    asof inner join declarations
        on lines.file_id = declarations.file_id and lines.line > declarations.line
    where lines.batch = $batch
),

words as (
    select
        *,
        line - row_number() over (partition by file_id order by line) as unbroken_run
    from split
    where
        not regexp_matches(text, '^\s*(#|$)')
        -- Where the id does not come first, a line may start with the word '#' or a hashtag.
        or (names[1] <> 'ID' and fits and regexp_matches(text, '^#([^ ]|$)'))
)

select
    file_id,
    line,
    concat_ws(
        chr(9),
        coalesce(
            fields[list_position(names, 'ID')],
            (line + 1 - min(line) over (partition by file_id, unbroken_run))::varchar
        ),
        coalesce(fields[list_position(names, 'FORM')], fields[list_position(names, 'LEMMA')], '_'),
        coalesce(fields[list_position(names, 'LEMMA')], '_'),
        coalesce(fields[list_position(names, 'UPOS')], '_'),
        '_',
        '_',
        coalesce(fields[list_position(names, 'HEAD')], '_'),
        coalesce(fields[list_position(names, 'DEPREL')], '_'),
        '_',
        -- The last column is not read, and carries the problem to parsed.sql.
        if(fits, '_', format(
            '{}{} columns between tabs where global.columns names {}',
            chr(31), len(fields), len(names)
        ))
    ) as text
from words
