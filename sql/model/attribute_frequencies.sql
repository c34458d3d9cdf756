-- Each attribute's total and number of distinct words. One row per attribute.
select
    margins.attribute_id,
    attribute_ids.attribute,
    attribute_ids.relation,
    margins.attribute_total,
    margins.attribute_words
from attribute_margins as margins
inner join attribute_ids on margins.attribute_id = attribute_ids.attribute_id
order by margins.attribute_id
