-- The phrases whose words the corpus has, by id, with NULL for X and Y. The anchor, by which one is
-- looked for, is its rarest word.
with tokens as (
    select distinct pattern_tokens.* exclude (language) from pattern_tokens
    semi join patterns on pattern_tokens.pattern = patterns.pattern
)

select
    (row_number() over (order by pattern))::integer as phrase,
    pattern,
    list(word_id order by place) as word_ids,
    any_value(place) filter (where token = 'X') as x,
    any_value(place) filter (where token = 'Y') as y,
    arg_min(place, (frequency, place)) filter (where word_id is not null) as anchor
from tokens
group by pattern
having count(word_id) = count(*) - 2
