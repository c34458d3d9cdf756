-- The two sides' counts together. One row per frequent word and attribute.
-- From `weight`, a discounted PPMI, each attribute gets its vector. `damping` is what one
-- occurrence adds to its word's profile, so that a few set phrases cannot make up all of it.
with numbered as (
    select
        word_ids.word_id,
        pooled_attributes.attribute_id,
        cells.frequency
    from first_cell_counts as cells
    inner join word_ids on cells.word_id = word_ids.first_id
    inner join pooled_attributes on cells.attribute_id = pooled_attributes.first_id
    union all
    select
        word_ids.word_id,
        pooled_attributes.attribute_id,
        cells.frequency
    from second_cell_counts as cells
    inner join word_ids on cells.word_id = word_ids.second_id
    inner join pooled_attributes on cells.attribute_id = pooled_attributes.second_id
),

summed as materialized (
    select
        word_id,
        attribute_id,
        sum(frequency) as frequency
    from numbered
    group by word_id, attribute_id
),

by_word as (
    select
        word_id,
        sum(frequency) / sum(sum(frequency)) over () as share
    from summed
    group by word_id
),

by_attribute as (
    select
        attribute_id,
        sum(frequency) as attribute_total
    from summed
    group by attribute_id
)

select
    summed.word_id,
    summed.attribute_id,
    (
        greatest(0, log2(summed.frequency / by_word.share / by_attribute.attribute_total))
        * summed.frequency / (summed.frequency + 1)
    )::float as weight,
    (summed.frequency ** -0.3)::float as damping
from summed
inner join by_word on summed.word_id = by_word.word_id
inner join by_attribute on summed.attribute_id = by_attribute.attribute_id
