-- The rows of the kernel's matrix. One row per word with a weight, in the order of cell_weights.
with sizes as (
    select
        word_id,
        count(*) as cells
    from cell_weights
    group by word_id
)

select
    norms.word_id,
    norms.norm,
    sizes.cells,
    vocabulary.is_headword or $every_word as is_headword
from norms
inner join vocabulary on norms.word_id = vocabulary.word_id
inner join sizes on norms.word_id = sizes.word_id
order by norms.word_id
