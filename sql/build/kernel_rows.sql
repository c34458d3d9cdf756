-- The rows of the kernel's matrix. One row per word with a weight, in the order of cell_weights.
select
    norms.word_id,
    norms.norm,
    vocabulary.is_headword or $every_word as is_headword
from norms
inner join vocabulary on norms.word_id = vocabulary.word_id
order by norms.word_id
