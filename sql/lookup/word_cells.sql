-- The cells of one word, with their weights where they have any.
select
    cells.*,
    cell_weights.weight
from cells
left join cell_weights
    on cells.attribute_id = cell_weights.attribute_id and cell_weights.word_id = $word_id
where cells.word_id = $word_id
