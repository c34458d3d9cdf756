-- Why a word has no place in a synonym file. One row per such word; step orders the reasons.
-- Ready-made counts have no known scale, so at most half of their words are too rare.
with totals as (
    select
        word_frequencies.word,
        word_frequencies.occurrences,
        word_frequencies.word_total,
        median(word_frequencies.word_total) over () as usual_total
    from word_frequencies
    semi join vocabulary on word_frequencies.word_id = vocabulary.word_id
),

-- Capitals tell nothing in German, or where most words have them.
text as (
    select
        avg(is_capitalised::integer * frequency) / avg(frequency) < 0.4
        and coalesce(getvariable('language'), '') not in ('de', 'lb') as capitals_tell
    from seen_tokens
    where regexp_matches(form, '^\pL')
),

names as (
    select spellings.word
    from spellings
    inner join seen_tokens on spellings.spelling = seen_tokens.form
    cross join text
    where not list_contains($pos::varchar[], 'PROPN')
    group by spellings.word
    having
        sum(seen_tokens.frequency) filter (
            where seen_tokens.is_capitalised and (text.capitals_tell or seen_tokens.pos is not null)
        ) >= 0.7 * sum(seen_tokens.frequency)
)

select
    totals.word,
    coalesce(spellings.unfit, case
        when names.word is not null then 'names'
        when
            coalesce(
                totals.occurrences < $min_frequency,
                totals.word_total < least($min_frequency, totals.usual_total)
            )
            then 'rare words'
    end) as reason,
    case when spellings.unfit is not null then 1 when reason = 'names' then 2 else 3 end as step
from totals
inner join spellings on totals.word = spellings.word and totals.word = spellings.spelling
left join names on totals.word = names.word
where reason is not null
