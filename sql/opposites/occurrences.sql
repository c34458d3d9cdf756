-- How often two forms fill each phrase: in the sentences, and in the n-grams of sources that have
-- none. One row per phrase and pair of forms.
with distinct_stretches as (
    select
        pattern,
        type_ids,
        count(*) as frequency,
        row_number() over () as number
    from stretches
    group by pattern, type_ids
),

stretch_tokens as (
    select
        * exclude (type_ids),
        unnest(type_ids) as type_id,
        generate_subscripts(type_ids, 1) as place
    from distinct_stretches
),

sequences as (
    select
        stretch_tokens.pattern,
        list_select(list(token_types.word_id), list_grade_up(list(stretch_tokens.place))) as ids,
        stretch_tokens.frequency
    from stretch_tokens
    inner join _distsim.token_types on stretch_tokens.type_id = token_types.type_id
    group by stretch_tokens.number, stretch_tokens.pattern, stretch_tokens.frequency
    union all
    select
        phrases.pattern,
        [grams.w1, grams.w2, grams.w3, grams.w4, grams.w5][:grams.n] as ids,
        grams.frequency
    from _distsim.ngram_counts as grams
    inner join phrases
        on
            grams.n = len(phrases.word_ids)
            and phrases.word_ids[phrases.anchor]
            in (grams.w1, grams.w2, grams.w3, grams.w4, grams.w5)
    where
        len($counted_parts::integer[]) > 0
        and grams.n >= 3 and grams.part_id in (select unnest($counted_parts::integer[]))
),

filled as (
    select
        sequences.pattern,
        sequences.ids[phrases.x] as x,
        sequences.ids[phrases.y] as y,
        sum(sequences.frequency) as frequency
    from sequences
    inner join phrases on sequences.pattern = phrases.pattern
    where
        list_transform( -- noqa: PRS
            sequences.ids, lambda id, place: if(place in (phrases.x, phrases.y), 0, id)
        ) = list_transform(phrases.word_ids, lambda id: coalesce(id, 0))
    group by all
)

select
    filled.pattern,
    first_word.word as form,
    second_word.word as other_form,
    filled.frequency
from filled
inner join _distsim.words as first_word on filled.x = first_word.word_id
inner join _distsim.words as second_word on filled.y = second_word.word_id
