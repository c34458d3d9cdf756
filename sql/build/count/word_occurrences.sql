-- How often each counted word stands in the selected corpus; NULL if no token is that word.
-- The words are taken for forms if more of them can only be forms than can only be lemmas.
with tokens as (
    select
        token_counts.* exclude (lemma),
        token_readings.lemma,
        token_readings.share
    from token_counts
    inner join token_readings on token_counts.type_id = token_readings.type_id
),

spellings as (
    select
        form as word,
        true as is_form,
        frequency,
        is_estimate
    from tokens
    union all
    select
        lemma as word,
        false as is_form,
        frequency * share as frequency,
        is_estimate or share < 1 as is_estimate
    from tokens
),

counted as (
    select
        word_ids.word_id,
        spellings.is_form,
        regexp_matches(word_ids.word, '[\p{L}\p{N}]') as is_word,
        greatest(1, round(sum(spellings.frequency)))::bigint as occurrences,
        bool_or(spellings.is_estimate) as is_estimate
    from spellings
    inner join word_ids on spellings.word = word_ids.word
    group by all
),

kind as (
    select count(*) filter (where is_form) > count(*) filter (where not is_form) as are_forms
    from counted
    where is_word
)

select
    counted.word_id,
    counted.occurrences,
    -- Triples and ready-made counts hold occurrences that no token shows.
    counted.is_estimate or exists (
        select 1 from inputs
        where inputs.is_selected and inputs.format in ('triples', 'counts')
    ) as is_estimate
from counted
cross join kind
where counted.is_form = (kind.are_forms or not counted.is_word)
