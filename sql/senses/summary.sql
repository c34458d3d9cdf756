-- Each sense with its neighbours and its first attributes. One row per word and sense.
with grouped as (
    select
        word,
        sense,
        list(neighbour order by rank) as neighbours
    from senses
    group by word, sense
),

labelled as (
    select
        word,
        sense,
        list(attribute order by rank) as attributes
    from labels
    group by word, sense
)

select
    grouped.*,
    coalesce(labelled.attributes, []) as attributes
from grouped
left join labelled on grouped.word = labelled.word and grouped.sense = labelled.sense
order by grouped.word, grouped.sense
