-- Among a model's words for which the gold standard marks a word of this kind: how many have one
-- as their best neighbour, and how many have one among the first ten.
with firsts as (
    select
        word_results.word,
        min(top_lists.rank) filter (where top_lists.kind = $kind) as first_rank
    from word_results
    inner join top_lists
        on word_results.model = top_lists.model and word_results.word = top_lists.word
    where
        word_results.model = $model
        and if($kind = 'antonym', word_results.antonyms, word_results.broader_terms) > 0
    group by word_results.word
)

select
    count(*) filter (where first_rank = 1) / nullif(count(*), 0) as at_1,
    count(*) filter (where first_rank <= 10) / nullif(count(*), 0) as in_10,
    count(*) as words
from firsts
