-- The cells, with ids for codes.
select
    word_ids.word_id,
    attribute_ids.attribute_id,
    coded_cells.frequency
from coded_cells
inner join word_ids on coded_cells.code = word_ids.code
inner join attribute_ids on coded_cells.attribute_code = attribute_ids.attribute_code
