-- How often one word has each attribute on each side, out of all that it has there.
with one as (
    select * from first_cells
    where word = $word
),

other as (
    select * from second_cells
    where word = $word
),

own as (
    select
        coalesce(one.relation, other.relation) as relation,
        coalesce(one.attribute, other.attribute) as attribute,
        coalesce(one.frequency, 0) as first_frequency,
        coalesce(other.frequency, 0) as second_frequency
    from one
    full join other on one.attribute = other.attribute
)

select
    *,
    sum(first_frequency) over () as first_total,
    sum(second_frequency) over () as second_total
from own
