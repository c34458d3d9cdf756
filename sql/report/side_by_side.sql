-- The first five neighbours of some words, in some models.
select
    model,
    word,
    list((neighbour, kind) order by rank) as neighbours
from top_lists
where list_contains($models, model) and list_contains($words::varchar[], word) and rank <= 5
group by model, word
