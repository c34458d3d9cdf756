-- How much of the baseline's first ten neighbours each model also has there, over the common
-- headwords. It needs no gold standard.
with firsts as (
    select top_lists.* from top_lists
    semi join common_words on top_lists.word = common_words.word
    where top_lists.rank <= 10 and list_contains($models, top_lists.model)
),

baseline as (
    select * from firsts
    where model = $baseline
)

select
    firsts.model,
    count(*) / (select count(*) from baseline) as overlap
from firsts
semi join baseline on firsts.word = baseline.word and firsts.neighbour = baseline.neighbour
group by firsts.model
