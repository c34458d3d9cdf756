-- Rows of word, neighbour, verdict, and optionally judge, note, word class, group and time.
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
        unguarded.part_id,
        unguarded.file_id,
        unguarded.line,
        saves.saved_at,
        unguarded.problem as layout_problem,
        fold(fields[1]) as word,
        fold(fields[2]) as neighbour,
        fields[3] as given_verdict,
        list_filter(
            ['synonym', 'antonym', 'broader', 'related', 'wrong'],
            lambda name: lower(fields[3]) in (name, name || 's', name[1])
        )[1] as verdict,
        nfc_normalize(regexp_replace(fields[4], '\p{Z}+', ' ', 'g')) as given_judge,
        fields[5] as note,
        word_class(fields[6]) as pos,
        fields[7] as word_group,
        regexp_replace(fields[8], '\p{Z}+', ' ', 'g') as given_time,
        year_last_time(given_time, '\2-\1') as day_first,
        -- Nobody puts the month first between full stops.
        if(regexp_matches(given_time, '^\d\d?[.]'), day_first, year_last_time(given_time, '\1-\2'))
            as month_first
    from unguarded
    inner join saves on unguarded.file_id = saves.file_id
),

by_file as (
    select
        file_id,
        -- A file has one order of day and month: that which makes more of its times past dates.
        count(*) filter (where day_first < saved_at + interval 1 day)
        - count(*) filter (where month_first < saved_at + interval 1 day) as day_first_lead,
        if(count(distinct lower(given_judge)) = 1, min(given_judge), null) as only_judge,
        count(given_time) > 0 as has_times
    from judged
    group by file_id
),

settled as (
    select
        judged.*,
        by_file.day_first_lead,
        by_file.has_times,
        coalesce(judged.given_judge, by_file.only_judge) as judge,
        case
            when by_file.day_first_lead > 0 then judged.day_first
            when by_file.day_first_lead < 0 then judged.month_first
            else coalesce(judged.day_first, judged.month_first)
        end as stated_at
    from judged
    inner join by_file on judged.file_id = by_file.file_id
)

select
    *,
    -- As late as it may be, so that a verdict corrected in a spreadsheet follows its original.
    if(
        stated_at is null, null,
        greatest(stated_at, least(stated_at + time_slack(given_time), saved_at))
    ) as judged_at,
    case
        when layout_problem is not null then layout_problem
        when word is null then 'the word is missing'
        when neighbour is null then 'the neighbour is missing'
        when verdict is null and given_verdict is not null
            then
                'the verdict ''' || left(given_verdict, 40)
                || ''' is none of synonym, antonym, broader, related and wrong'
        when
            given_time is not null
            and (stated_at is null or (day_first_lead = 0 and day_first <> month_first))
            then
                'the time ''' || left(given_time, 40) || ''' '
                || if(stated_at is null, 'cannot be read', 'may have its day or its month first')
                || '; write the times like 2026-12-31 23:59, or delete their column'
        when verdict <> first_value(verdict ignore nulls) over same_question
            then 'an earlier line has another verdict of this judge on this pair, and no other time'
    end as problem,
    if(given_verdict is null, 'pairs without a verdict', null) as remark
from settled
window same_question as (
    partition by file_id, word, neighbour, pos, lower(judge), stated_at order by line
)
