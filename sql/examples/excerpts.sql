-- The candidates that have marks, each as the text before it, its form, and the text after it.
-- Other marked tokens are written [[thus]].
with bounds as (
    select
        candidate,
        min(position) - $margin as low,
        max(position) + $margin as high
    from marks
    group by candidate
),

shown as (
    select
        sample.*,
        case
            when sample.position in (bounds.low, bounds.high) then '…'
            when marks.position is not null then '[[' || sample.form || ']]'
            else sample.form
        end as text
    from sample
    inner join bounds on sample.candidate = bounds.candidate
    left join marks on sample.candidate = marks.candidate and sample.position = marks.position
    where sample.position between bounds.low and bounds.high
)

select
    word_number,
    source,
    sentence,
    own_position as position,
    string_agg(text, ' ' order by shown.position) filter (where shown.position < own_position)
        as text_before,
    any_value(form) filter (where shown.position = own_position) as form,
    string_agg(text, ' ' order by shown.position) filter (where shown.position > own_position)
        as text_after
from shown
group by candidate, word_number, source, sentence, own_position
order by candidate
