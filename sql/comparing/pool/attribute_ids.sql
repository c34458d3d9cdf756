-- The pooled attributes as the contexts spell them, for the steps that count. A model puts the
-- relation's name before a text that serves two relations.
select
    relation,
    attribute as given_attribute,
    attribute_id
from pooled_attributes
union all
select
    relation,
    attribute[length(relation) + 2:] as given_attribute,
    attribute_id
from pooled_attributes
where starts_with(attribute, relation || ':')
