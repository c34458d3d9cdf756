-- The mutual neighbours with a weak sign of contrast, which the sentences may bear out.
with words as (
    select word_id from vocabulary
    where regexp_matches(word, '^\pL') and word not in (select closed_words.form from closed_words)
)

select
    word_id,
    neighbour_id
from phrase_strengths
where
    is_mutual and strength >= 0.1
    and word_id in (select words.word_id from words)
    and neighbour_id in (select words.word_id from words)
