-- The attributes that a word shares most with each group of its neighbours, and the sum and the
-- number of all that it shares. One row per group and rank. With $by_size, signs are ignored.
with of_neighbours as (
    select cell_weights.* from cell_weights
    semi join members on cell_weights.word_id = members.neighbour_id
),

shared as (
    select
        members.word_id,
        members.group_number,
        own.attribute_id,
        sum(shared_term(own.weight, other.weight)::double) as strength
    from cell_weights as own
    inner join members on own.word_id = members.word_id
    inner join of_neighbours as other
        on members.neighbour_id = other.word_id and own.attribute_id = other.attribute_id
    group by members.word_id, members.group_number, own.attribute_id
),

groups as (
    select
        word_id,
        group_number,
        count(*) as shared_attributes,
        sum(strength) as shared,
        min_by(
            { 'attribute_id': attribute_id, 'strength': strength },
            (-round(if($by_size, abs(strength), strength), 9), attribute_id),
            $top
        ) as strongest
    from shared
    group by word_id, group_number
)

select
    * exclude (strongest),
    generate_subscripts(strongest, 1) as rank,
    unnest(strongest, recursive := true) -- noqa: AL03
from groups
