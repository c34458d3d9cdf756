-- The attributes that a page's reasons name, numbered from 0.
select
    attribute_id,
    attribute,
    (row_number() over (order by attribute_id) - 1)::integer as number
from attribute_frequencies
semi join reasons on attribute_frequencies.attribute_id = reasons.attribute_id
order by attribute_id
