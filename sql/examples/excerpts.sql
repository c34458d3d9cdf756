-- The candidates that have marks, each in three parts: the text before it, its form, and the text
-- after it. Other marked tokens are written [[thus]].
-- Its phrase runs from the first mark to the last.
with bounds as (
    select
        candidate,
        list(position) as marked,
        min(position) - $margin as low,
        max(position) + $margin as high
    from marks
    group by candidate
),

shown as (
    select
        sample.candidate,
        sample.position,
        sample.document,
        sample.word,
        case
            when sample.position in (bounds.low, bounds.high) then '…'
            when sample.position <> sample.own_position and sample.position in bounds.marked
                then '[[' || sample.form || ']]'
            else sample.form
        end as text
    from sample
    inner join bounds on sample.candidate = bounds.candidate
    where sample.position between bounds.low and bounds.high
),

gathered as (
    select
        candidate,
        min(position) as start,
        any_value(document) as document,
        list_select(list(word), list_grade_up(list(position))) as words,
        list_select(list(text), list_grade_up(list(position))) as texts
    from shown
    group by candidate
)

select
    candidates.cell,
    inputs.source,
    candidates.sentence,
    candidates.position,
    gathered.document,
    array_to_string(
        gathered.words[
            bounds.low + $margin - gathered.start + 1:bounds.high - $margin - gathered.start + 1
        ],
        ' '
    ) as phrase,
    [
        array_to_string(gathered.texts[:candidates.position - gathered.start], ' '),
        gathered.texts[candidates.position - gathered.start + 1],
        array_to_string(gathered.texts[candidates.position - gathered.start + 2:], ' ')
    ] as parts
from candidates
inner join gathered on candidates.candidate = gathered.candidate
inner join bounds on candidates.candidate = bounds.candidate
inner join inputs on candidates.part_id = inputs.part_id
order by candidates.candidate
