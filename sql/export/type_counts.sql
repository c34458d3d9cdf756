-- The tokens, and the words that come from a source without any.
select
    form,
    pos,
    frequency
from seen_tokens
union all by name
select
    word as form,
    coalesce(word_total, 1) as frequency
from word_frequencies
where occurrences is null
