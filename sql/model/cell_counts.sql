-- The count table, by id. One row per word and attribute seen together.
select
    word_id,
    attribute_id,
    frequency
from numbered_cells
order by word_id, attribute_id
