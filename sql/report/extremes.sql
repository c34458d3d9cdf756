-- A model's best or worst words by the sum of 1/rank over their hits; among equals, the frequent.
with chosen as (
    select
        *,
        row_number() over (order by $sign * inv_r desc, size desc, word asc) as place
    from word_results
    where model = $model and has_list and synonyms is not null and (inv_r > 0 or $sign < 0)
    qualify place <= $words
)

select
    chosen.word,
    chosen.size,
    chosen.inv_r,
    list((top_lists.neighbour, top_lists.kind) order by top_lists.rank) as neighbours,
    (
        select list(gold_pairs.related order by counted.size desc, gold_pairs.related asc)[:5]
        from gold_pairs
        left join word_results as counted
            on gold_pairs.related = counted.word and counted.model = $model
        where gold_pairs.word = chosen.word and gold_pairs.kind = 'synonym'
    ) as synonyms
from chosen
inner join top_lists on chosen.word = top_lists.word and top_lists.model = $model
where top_lists.rank <= 5
group by chosen.place, chosen.word, chosen.size, chosen.inv_r
order by chosen.place
