-- How far each two judges agree on the pairs that both judged: the share of equal verdicts and
-- Cohen's kappa, over the five verdicts and over synonym against the rest.
with scaled as (
    select
        judgements.*,
        scales.scale,
        if(scales.scale = 'verdict' or judgements.verdict = 'synonym', judgements.verdict, 'other')
            as label
    from _distsim.judgements
    cross join unnest(['verdict', 'synonym']) as scales (scale)
),

doubled as (
    select
        one.judge,
        other.judge as other_judge,
        one.scale,
        one.label,
        other.label as other_label
    from scaled as one
    inner join scaled as other
        on
            one.word = other.word and one.neighbour = other.neighbour and one.scale = other.scale
            and one.judge < other.judge and coalesce(one.pos = other.pos, true)
    -- A verdict without a word class meets only the other judge's latest.
    qualify row_number() over (
        partition by
            one.word, one.neighbour, one.scale, one.judge, other.judge, one.pos || other.pos
        order by one.judged_at desc, other.judged_at desc, one.pos asc, other.pos asc
    ) = 1
),

tallied as (
    select
        judge,
        other_judge,
        scale,
        count(*) as pairs,
        avg((label = other_label)::integer) as observed,
        histogram(label) as tally,
        histogram(other_label) as other_tally
    from doubled
    group by all
),

kappas as (
    select
        *,
        list_sum(list_transform(
            map_keys(tally), lambda label: tally[label] * coalesce(other_tally[label], 0)
        )) / (pairs * pairs) as by_chance,
        (observed - by_chance) / nullif(1 - by_chance, 0) as kappa
    from tallied
)

select
    judge,
    other_judge,
    any_value(pairs) as pairs,
    any_value(observed) filter (where scale = 'verdict') as agreement,
    any_value(kappas.kappa) filter (where scale = 'verdict') as kappa,
    any_value(observed) filter (where scale = 'synonym') as synonym_agreement,
    any_value(kappas.kappa) filter (where scale = 'synonym') as synonym_kappa
from kappas
group by judge, other_judge
order by judge, other_judge
