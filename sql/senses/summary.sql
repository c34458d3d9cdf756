-- Each sense with its neighbours and its first attributes. One row per word and sense.
with groups as (
    select
        word,
        sense,
        list(neighbour order by rank) as neighbours
    from senses
    group by word, sense
),

labels as (
    select
        word,
        sense,
        list(attribute order by rank) as attributes
    from sense_attributes
    where rank <= $labels
    group by word, sense
)

select
    groups.*,
    coalesce(labels.attributes, []) as attributes
from groups
left join labels on groups.word = labels.word and groups.sense = labels.sense
order by groups.word, groups.sense
