-- The rows of the dense engine's matrix.
select
    vectors.word_id,
    vectors.vector,
    vocabulary.is_headword or $every_word as is_headword
from vectors
inner join vocabulary on vectors.word_id = vocabulary.word_id
order by vectors.word_id
