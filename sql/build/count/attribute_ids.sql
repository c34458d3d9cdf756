-- One id per attribute and relation. A text that serves two relations gets the relation's name.
select
    relation,
    attribute as given_attribute,
    (row_number() over (order by attribute, relation) - 1)::integer as attribute_id,
    if(
        attribute in (
            lag(attribute) over (order by attribute, relation),
            lead(attribute) over (order by attribute, relation)
        ),
        concat_ws(':', relation, attribute), attribute
    ) as attribute
from (select distinct * from counted_attributes) as attributes
