-- How often one word has each attribute on each side, out of all that it has there.
with own as (
    select
        coalesce(one.relation, other.relation) as relation,
        coalesce(one.attribute, other.attribute) as attribute,
        coalesce(one.frequency, 0) as first_frequency,
        coalesce(other.frequency, 0) as second_frequency
    from (select * from first_cells where first_cells.word = $word) as one
    full join (select * from second_cells where second_cells.word = $word) as other
        on one.attribute = other.attribute
)

select
    *,
    sum(first_frequency) over () as first_total,
    sum(second_frequency) over () as second_total
from own
