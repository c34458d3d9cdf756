-- Each phrase's spelling: of those with a tenth of its occurrences, the one that has most words in
-- their dictionary form. It fits the inflected occurrences too, by their lemmas.
with ways as (
    select
        phrase,
        type_ids,
        count(*) as frequency
    from term_occurrences
    group by phrase, type_ids
),

words as (
    select
        *,
        unnest(type_ids) as type_id,
        generate_subscripts(type_ids, 1) as place
    from ways
),

spelled as (
    select
        words.phrase,
        words.frequency,
        replace(string_agg(roles.form, ' ' order by words.place), ' - ', '-') as term,
        count(*) filter (where roles.form = roles.lemma) as lemmas,
        arg_min(roles.code_frequency, words.place) as first_frequency,
        arg_max(roles.code_frequency, words.place) as last_frequency
    from words
    inner join roles on words.type_id = roles.type_id
    group by words.phrase, words.type_ids, words.frequency
),

summed as (
    select
        * exclude (frequency),
        sum(frequency) as uses
    from spelled
    group by all
)

select
    phrase,
    term,
    first_frequency,
    last_frequency
from (
    select
        *,
        uses >= sum(uses) over (partition by phrase) / 10 as is_common
    from summed
) as rated
qualify row_number() over (
    partition by phrase order by is_common desc, lemmas desc, uses desc, term asc
) = 1
