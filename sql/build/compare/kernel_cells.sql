-- The entries of the kernel's matrix, in their stored order: by word, then attribute.
select
    attribute_id,
    weight
from cell_weights
