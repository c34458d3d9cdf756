-- The groups of documents by one piece of metadata, in order. Numbers and dates with more than 20
-- values go by 10, 20, 50, 100 and so on, a date by its year; `low` and `high` then bound a group.
with own as (
    select
        valued.value,
        valued.number,
        valued.words
    from valued
    semi join chosen_documents
        on valued.document = chosen_documents.document and chosen_documents.is_chosen
    where valued.words > 0
),

widths as (
    select
        steps.step * 10::double ** powers.power as width,
        count(distinct floor(own.number / width)) as groups
    from own
    cross join range(18) as powers (power)
    cross join (values (1), (2), (5)) as steps (step)
    where powers.power > 0 or steps.step = 1
    group by width
),

chosen as (
    select min(width) as width from widths
    where groups between 1 and $most and (select count(distinct own.value) from own) > $most
),

labelled as (
    select
        own.value,
        own.words,
        (floor(own.number / chosen.width) * chosen.width)::bigint as low,
        (low + chosen.width)::bigint as high,
        case
            when low is null then own.value::varchar
            when high = low + 1 then low::varchar
            else low || '–' || (high - 1)
        end as label
    from own
    cross join chosen
)

select
    label,
    low,
    high,
    count(*) as documents,
    sum(words)::bigint as words
from labelled
group by label, low, high
order by min(value) nulls last
