-- The attributes that the two sides have five times or more between them, numbered from 0.
with both_sides as (
    select
        coalesce(one.attribute, other.attribute) as attribute,
        coalesce(one.relation, other.relation) as relation,
        coalesce(one.attribute_total, 0) + coalesce(other.attribute_total, 0) as attribute_total,
        one.attribute_id as first_id,
        other.attribute_id as second_id
    from first_attribute_frequencies as one
    full join second_attribute_frequencies as other on one.attribute = other.attribute
)

select
    *,
    (row_number() over (order by attribute) - 1)::integer as attribute_id
from both_sides
where attribute_total >= 5
