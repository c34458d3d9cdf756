-- The parts' cells, each once.
select
    word_id,
    attribute_id,
    sum(frequency) as frequency
from numbered_cells
group by word_id, attribute_id
