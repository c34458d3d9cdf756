-- The first 20 ranks of one model's lists, with what the gold standard says of each.
select
    $model::varchar as model,
    neighbours.word,
    neighbours.rank,
    neighbours.neighbour,
    neighbours.score,
    gold_pairs.kind
from neighbours
left join gold_pairs
    on neighbours.word = gold_pairs.word and neighbours.neighbour = gold_pairs.related
where neighbours.rank <= 20
