-- Each word with the candidates of all models, shuffled so that neither model nor rank shows.
with pooled as (
    select distinct
        word,
        neighbour,
        sample_order($seed, word || ':' || neighbour) as lot
    from candidates
)

select
    asked_words.word,
    asked_words.word_group,
    list(pooled.neighbour order by pooled.lot) filter (where pooled.lot is not null) as neighbours
from asked_words
left join pooled on asked_words.word = pooled.word
group by asked_words.word, asked_words.word_group
order by sample_order($seed, asked_words.word)
