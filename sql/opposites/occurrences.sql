-- How often two forms fill each phrase: in the sentences, and in the n-grams of sources that have
-- none. One row per phrase and pair of forms.
with stretch_tokens as (
    select
        phrase,
        part_id,
        sentence,
        first,
        start - first + generate_subscripts(type_ids, 1) as place,
        unnest(type_ids) as type_id
    from slices_of('stretches')
),

in_sentences as (
    select
        stretch_tokens.phrase,
        max(token_types.word_id) filter (where stretch_tokens.place = phrases.x) as x,
        max(token_types.word_id) filter (where stretch_tokens.place = phrases.y) as y,
        1 as frequency
    from stretch_tokens
    inner join _distsim.token_types on stretch_tokens.type_id = token_types.type_id
    inner join phrases on stretch_tokens.phrase = phrases.phrase
    where coalesce(phrases.word_ids[stretch_tokens.place] = token_types.word_id, true)
    group by
        stretch_tokens.phrase, stretch_tokens.part_id, stretch_tokens.sentence, stretch_tokens.first
    having count(*) = max(len(phrases.word_ids))
),

phrase_words as (
    select
        phrase,
        x,
        y,
        len(word_ids) as n,
        word_ids[1] as w1,
        word_ids[2] as w2,
        word_ids[3] as w3,
        word_ids[4] as w4,
        word_ids[5] as w5
    from phrases
),

grams as (
    select * exclude (part_id) from _distsim.ngram_counts
    where n >= 3 and part_id in (select inputs.part_id from inputs where inputs.is_selected)
    union all by name
    select
        3 as n,
        first_word.word_id as w1,
        second_word.word_id as w2,
        third_word.word_id as w3,
        trigrams.frequency
    from _distsim.type_trigrams as trigrams
    inner join _distsim.token_types as first_word on trigrams.first_type = first_word.type_id
    inner join _distsim.token_types as second_word on trigrams.second_type = second_word.type_id
    inner join _distsim.token_types as third_word on trigrams.third_type = third_word.type_id
    where trigrams.part_id in (select inputs.part_id from inputs where inputs.is_selected)
),

in_ngrams as (
    select
        phrases.phrase,
        [grams.w1, grams.w2, grams.w3, grams.w4, grams.w5][phrases.x] as x,
        [grams.w1, grams.w2, grams.w3, grams.w4, grams.w5][phrases.y] as y,
        grams.frequency
    from grams
    inner join phrase_words as phrases
        on
            grams.n = phrases.n
            and coalesce(grams.w1 = phrases.w1, true)
            and coalesce(grams.w2 = phrases.w2, true)
            and coalesce(grams.w3 = phrases.w3, true)
            and coalesce(grams.w4 = phrases.w4, true)
            and coalesce(grams.w5 = phrases.w5, true)
),

filled as (
    select
        phrase,
        x,
        y,
        sum(frequency) as frequency
    from (
        select * from in_sentences
        union all
        select * from in_ngrams
    ) as both_kinds
    group by phrase, x, y
)

select
    phrases.pattern,
    first_word.word as form,
    second_word.word as other_form,
    filled.frequency
from filled
inner join phrases on filled.phrase = phrases.phrase
inner join _distsim.words as first_word on filled.x = first_word.word_id
inner join _distsim.words as second_word on filled.y = second_word.word_id
