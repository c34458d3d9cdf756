-- From the measure's score for a pair to the re-ranked one. One row per step.
with factors as (
    select
        unnest([1, 3]) + (word_id <> $word_id)::integer as place,
        unnest(['hubness of ' || word, 'frequency of ' || word]) as step,
        unnest([hubness, word_total]) as value,
        unnest([hubness_factor, frequency_factor]) as factor
    from adjustments
    cross join unnest([$word_id, $other_id]) as pair (member)
    where word_id = pair.member
    union all by name
    select
        0 as place,
        $measure as step,
        score as value,
        score as factor
    from measured
)

select
    'score' as section,
    step,
    value,
    factor,
    product(factor) over (order by place rows unbounded preceding) as score
from factors
order by place
