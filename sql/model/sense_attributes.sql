-- What labels a sense: the ten attributes of the word that its neighbours in that sense share most.
-- One row per word, sense and attribute. Filter on word = 'literal'.
with of_neighbours as (
    select cell_weights.* from cell_weights
    semi join senses on cell_weights.word_id = senses.neighbour_id
),

shared as (
    select
        senses.word,
        senses.sense,
        own.attribute_id,
        count(*) as sharers,
        sum(shared_term(own.weight, other.weight)::double) as strength
    from cell_weights as own
    inner join senses on own.word_id = senses.word_id
    inner join of_neighbours as other
        on senses.neighbour_id = other.word_id and own.attribute_id = other.attribute_id
    group by senses.word, senses.sense, own.attribute_id
),

ranked as (
    select
        *,
        row_number() over (
            partition by word, sense order by round(strength, 9) desc, attribute_id asc
        )::integer as rank
    from shared
    qualify rank <= 10
)

select
    ranked.word,
    ranked.sense,
    ranked.rank,
    attribute_frequencies.attribute,
    ranked.sharers,
    ranked.strength
from ranked
inner join attribute_frequencies on ranked.attribute_id = attribute_frequencies.attribute_id
