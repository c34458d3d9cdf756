-- The metrics of each word that has both gold synonyms and a list. Ranks past the list are misses.
-- One row per gold standard and word.
with hits as (
    select
        gold_pairs.gold,
        neighbours.word,
        neighbours.rank,
        row_number() over (partition by gold_pairs.gold, neighbours.word order by neighbours.rank)
        / neighbours.rank as precision_at_rank
    from neighbours
    inner join gold_pairs
        on neighbours.word = gold_pairs.word and neighbours.neighbour = gold_pairs.related
    where gold_pairs.kind = 'synonym'
)

select
    gold_words.gold,
    gold_words.word,
    gold_words.synonyms,
    count(*) filter (where hits.rank <= 1) / 1 as p_at_1,
    count(*) filter (where hits.rank <= 5) / 5 as p_at_5,
    count(*) filter (where hits.rank <= 10) / 10 as p_at_10,
    count(*) filter (where hits.rank <= 20) / 20 as p_at_20,
    count(*) filter (where hits.rank <= gold_words.synonyms) / gold_words.synonyms as p_at_n,
    -- Sarmento et al., equation 1, which stops at as many ranks as there are synonyms.
    coalesce(sum(hits.precision_at_rank) filter (where hits.rank <= gold_words.synonyms), 0)
    / gold_words.synonyms as map,
    coalesce(sum(hits.precision_at_rank), 0) / gold_words.synonyms as map_full,
    coalesce(sum(1 / hits.rank), 0) as inv_r
from gold_words
semi join neighbours on gold_words.word = neighbours.word and neighbours.rank = 1
left join hits on gold_words.gold = hits.gold and gold_words.word = hits.word
where gold_words.synonyms > 0
group by gold_words.gold, gold_words.word, gold_words.synonyms
