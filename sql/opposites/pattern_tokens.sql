-- The words of each phrase, with a measure of how often the model's sources have them.
-- One row per language, phrase and place; X and Y have no id.
with tokens as (
    select
        language,
        pattern,
        unnest(string_split(pattern, ' ')) as token,
        generate_subscripts(string_split(pattern, ' '), 1) as place
    from _distsim.contrast_patterns
    where contains(pattern, ' ')
),

known as (
    select
        tokens.*,
        words.word_id
    from tokens
    left join _distsim.words on tokens.token = words.word and tokens.token not in ('X', 'Y')
),

counted as (
    select
        form,
        sum(frequency) as frequency
    from token_counts
    group by form
)

select
    known.*,
    coalesce(counted.frequency, 0) as frequency
from known
left join counted on known.token = counted.form and known.word_id is not null
