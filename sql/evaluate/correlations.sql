-- Spearman's correlation between people's scores and one model's, over the pairs whose words it
-- has. Tied values share the mean of their ranks. One row per model and gold standard.
with pairs as (
    select
        word_pairs.source,
        word_pairs.score,
        round(pair_scores.score, 9) as similarity,
        count(*) over (partition by word_pairs.source) as all_pairs
    from _distsim.word_pairs
    left join pair_scores
        on word_pairs.word = pair_scores.word and word_pairs.other = pair_scores.other
    where
        list_contains($gold, word_pairs.source)
        and ($words is null or (
            word_pairs.word in (select fold(unnest($words::varchar[])))
            and word_pairs.other in (select fold(unnest($words::varchar[])))
        ))
        and (
            $split is null or $split = half_of(
                least(word_pairs.word, word_pairs.other) || ' '
                || greatest(word_pairs.word, word_pairs.other)
            )
        )
),

ranked as (
    select
        source,
        rank() over (partition by source order by score)
        + (count(*) over (partition by source, score) - 1) / 2 as score_rank,
        rank() over (partition by source order by similarity)
        + (count(*) over (partition by source, similarity) - 1) / 2 as similarity_rank
    from pairs
    where similarity is not null
),

correlated as (
    select
        source,
        nullif(corr(score_rank, similarity_rank), 'nan'::double) as spearman
    from ranked
    group by source
)

select
    $model::varchar as model,
    pairs.source as gold,
    any_value(correlated.spearman) as spearman,
    count(pairs.similarity) as pairs,
    any_value(pairs.all_pairs) as all_pairs
from pairs
left join correlated on pairs.source = correlated.source
group by pairs.source
order by pairs.source
