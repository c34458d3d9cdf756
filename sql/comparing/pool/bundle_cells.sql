-- The counts of one bundle of the batch.
select
    word_id,
    attribute_id,
    frequency::float as frequency
from numbered_cells
where portion = $portion
