-- Rows of word, neighbour, verdict, and optionally judge, note, word class and group.
-- The apostrophe that keeps a spreadsheet from running a cell is not part of its text.
with unguarded as (
    select
        * replace (list_transform(fields, lambda field: nullif(if(
            starts_with(field, '''') and regexp_matches(ltrim(field, ''''), $formula),
            field[2:], field
        ), '')) as fields)
    from records
),

judged as (
    select
        part_id,
        file_id,
        line,
        problem as layout_problem,
        fold(fields[1]) as word,
        fold(fields[2]) as neighbour,
        fields[3] as given_verdict,
        list_filter(
            ['synonym', 'antonym', 'broader', 'related', 'wrong'],
            lambda name: lower(fields[3]) in (name, name || 's', name[1])
        )[1] as verdict,
        fields[4] as judge,
        fields[5] as note,
        word_class(fields[6]) as pos,
        fields[7] as word_group
    from unguarded
)

select
    *,
    case
        when layout_problem is not null then layout_problem
        when word is null then 'the word is missing'
        when neighbour is null then 'the neighbour is missing'
        when verdict is null and given_verdict is not null
            then
                'the verdict ''' || left(given_verdict, 40)
                || ''' is none of synonym, antonym, broader, related and wrong'
        when verdict <> first_value(verdict ignore nulls) over same_question
            then 'an earlier line has another verdict of this judge on this pair'
    end as problem,
    if(given_verdict is null, 'pairs without a verdict left out', null) as remark
from judged
window same_question as (partition by file_id, word, neighbour, pos, judge order by line)
