-- The words of either side, with how often each stands there. Bare numbers and marks are no words.
select
    coalesce(one.word, other.word) as word,
    coalesce(one.occurrences, 0) as first_frequency,
    coalesce(other.occurrences, 0) as second_frequency,
    one.word_id as first_id,
    other.word_id as second_id
from first_word_frequencies as one
full join second_word_frequencies as other on one.word = other.word
where
    coalesce(one.occurrences, other.occurrences) is not null
    and regexp_matches(coalesce(one.word, other.word), '\pL')
