-- From the measure's score for a pair to the re-ranked one. One row per step.
with factors as (
    select
        0 as place,
        $measure as step,
        score as value,
        score as factor
    from measured
    union all
    select
        unnest([1, 3]) + pair.side as place,
        unnest(['hubness of ' || adjustments.word, 'frequency of ' || adjustments.word]) as step,
        unnest([adjustments.hubness, adjustments.word_total]) as value,
        unnest([adjustments.hubness_factor, adjustments.frequency_factor]) as factor
    from (values (0, $word_id), (1, $other_id)) as pair (side, word_id)
    inner join adjustments on pair.word_id = adjustments.word_id
    union all
    select
        5 as place,
        'opposites: ' || pair_scores.evidence as step,
        null as value,
        pair_scores.score / (measured.score * pair_scores.word_factors) as factor
    from pair_scores
    cross join measured
    where pair_scores.evidence is not null and measured.score <> 0
)

select
    'score' as section,
    step,
    value,
    factor,
    product(factor) over (order by place rows unbounded preceding) as score
from factors
order by place
