-- Keeps each token with the two that follow it, counted, in place of the sentences.
insert into _distsim.type_trigrams
with lengthened as (
    select
        part_id,
        type_ids,
        type_ids || coalesce(next_type_ids[:2], []) as longer
    from counted_rows
),

following as (
    select
        part_id,
        unnest(type_ids) as first_type,
        unnest(longer[2:len(type_ids) + 1]) as second_type,
        unnest(longer[3:]) as third_type
    from lengthened
)

select
    *,
    count(*) as frequency
from following
group by all
