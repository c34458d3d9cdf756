-- Weights that cannot be used. They are stored in order, so a repeated key follows its first.
with in_order as not materialized (
    select
        *,
        (word_id::bigint << 32) + attribute_id as cell
    from weighed
),

repeats as (
    select cell from in_order
    qualify cell = lag(cell) over ()
),

offending as (
    select
        if(weight is null, 'a weight is NULL', 'a weight is not finite') as problem,
        word_id,
        attribute_id,
        weight
    from weighed
    where weight is null or not isfinite(weight)
    union all
    select
        'a word_id or attribute_id is NULL or not one of the model''s' as problem,
        word_id,
        attribute_id,
        weight
    from weighed
    where
        word_id is null or attribute_id is null
        or attribute_id not between 0 and (select count(*) - 1 from attribute_frequencies)
    union all
    select
        'duplicate key: a word and attribute have ' || count(*) || ' weights' as problem,
        word_id,
        attribute_id,
        min(weight) as weight
    from in_order
    where cell in (select repeats.cell from repeats)
    group by word_id, attribute_id
    order by all
    limit 1
)

select
    offending.problem,
    word_frequencies.word,
    attribute_frequencies.attribute,
    cell_counts.frequency,
    offending.weight
from offending
left join word_frequencies on offending.word_id = word_frequencies.word_id
left join attribute_frequencies on offending.attribute_id = attribute_frequencies.attribute_id
left join cell_counts
    on offending.word_id = cell_counts.word_id and offending.attribute_id = cell_counts.attribute_id
