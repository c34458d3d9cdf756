-- Each word with the candidates of all models, shuffled so that neither model nor rank shows.
select
    asked_words.word,
    asked_words.word_group,
    coalesce(list(pooled.neighbour order by sample_order($seed, pooled.word || ':' || pooled.neighbour))
    filter (where pooled.neighbour is not null), []) as neighbours
from asked_words
left join (select distinct * from candidates) as pooled on asked_words.word = pooled.word
group by asked_words.word, asked_words.word_group
order by sample_order($seed, asked_words.word)
