-- The strongest shared attributes of the first lists on a page, each with its share of the sum
-- behind the score, as in sql/lookup/explain.sql. One row per pair and attribute.
with pairs as (
    select * from page_pairs
    where place < $words
),

strongest as (
    select
        pairs.place,
        pairs.rank,
        count(*) as shared_attributes,
        sum(shared_term(own.weight, other.weight)::double) as shared,
        -- The factor settles ties by attribute_id, and is too close to 1 to do more.
        max_by(
            own.attribute_id,
            abs(shared_term(own.weight, other.weight)::double) * (1 - own.attribute_id * 1e-15),
            $top
        ) as attribute_ids,
        any_value(pairs.word_id) as word_id,
        any_value(pairs.neighbour_id) as neighbour_id
    from cell_weights as own
    inner join pairs on own.word_id = pairs.word_id
    inner join cell_weights as other
        on pairs.neighbour_id = other.word_id and own.attribute_id = other.attribute_id
    group by pairs.place, pairs.rank
),

chosen as (
    select
        * exclude (attribute_ids),
        unnest(attribute_ids) as attribute_id,
        generate_subscripts(attribute_ids, 1) as strength
    from strongest
),

of_words as (
    select
        chosen.*,
        cell_weights.weight
    from cell_weights
    inner join chosen
        on cell_weights.word_id = chosen.word_id and cell_weights.attribute_id = chosen.attribute_id
)

select
    of_words.place,
    of_words.rank,
    of_words.shared_attributes,
    of_words.strength,
    of_words.attribute_id,
    shared_term(of_words.weight, cell_weights.weight)::double / nullif(of_words.shared, 0) as share
from cell_weights
inner join of_words
    on
        cell_weights.word_id = of_words.neighbour_id
        and cell_weights.attribute_id = of_words.attribute_id
