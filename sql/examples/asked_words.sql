-- The words of the asked cells.
select distinct
    word_number,
    word
from asked_cells
