-- How often each kind of token occurs. One row per kind; a word of a list of n-grams is a kind too,
-- with a negative number. Where a list has no unigrams, the frequency is an estimate.
with in_text as (
    select
        unnest(type_ids) as type_id,
        1 as frequency
    from selected_sentences
    union all
    select
        first_type as type_id,
        frequency
    from _distsim.type_trigrams
    where part_id in (select inputs.part_id from inputs where inputs.is_selected)
),

in_lists as (
    select
        n,
        unnest([1, 2, 3, 4, 5][:n]) as place,
        unnest([w1, w2, w3, w4, w5][:n]) as word_id,
        frequency
    from _distsim.ngram_counts
    where part_id in (select inputs.part_id from inputs where inputs.is_selected)
),

by_place as (
    select
        word_id,
        n,
        sum(frequency) as frequency
    from in_lists
    group by word_id, n, place
),

text_counts as (
    select
        type_id,
        sum(frequency) as frequency
    from in_text
    group by type_id
),

counted as (
    select
        token_types.* exclude (form),
        text_counts.frequency,
        false as is_estimate
    from text_counts
    inner join _distsim.token_types on text_counts.type_id = token_types.type_id
    union all by name
    select
        -word_id as type_id,
        word_id,
        false as has_lemma,
        arg_min(frequency, (n, -frequency)) as frequency,
        min(n) > 1 as is_estimate
    from by_place
    group by word_id
)

select
    counted.type_id,
    words.word as form,
    -- A listed word takes the lemma that was looked up for it in a text.
    coalesce(
        counted.lemma,
        min(case when not counted.has_lemma then counted.lemma end) over (partition by words.word),
        words.word
    ) as lemma,
    counted.pos,
    counted.has_lemma,
    counted.frequency::bigint as frequency,
    counted.is_estimate
from counted
inner join _distsim.words on counted.word_id = words.word_id
