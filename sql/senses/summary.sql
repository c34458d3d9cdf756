-- Each sense with its neighbours and its first attributes. One row per word and sense.
with members as (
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
    members.*,
    coalesce(labels.attributes, []) as attributes
from members
left join labels on members.word = labels.word and members.sense = labels.sense
order by members.word, members.sense
