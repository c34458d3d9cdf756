-- The attributes that are most typical of each side, in each relation. Grammatical relations come
-- first, then those that differ most. A log-likelihood of 6.63 is p < 0.01.
with typical as (
    select
        *,
        row_number() over (
            partition by relation, is_of_second
            order by round(log_likelihood, 9) desc, attribute asc
        ) as rank
    from likelihoods
    where log_likelihood >= 6.63
    qualify rank <= $top
)

select
    relation,
    if(is_of_second, 'second', 'first') as side,
    rank,
    attribute,
    first_frequency,
    second_frequency,
    log_likelihood,
    collocate_of(attribute, relation) as collocate,
    heading_of(relation, $word) as heading
from typical
order by
    standing_of(relation) asc, round(sum(log_likelihood) over (partition by relation), 6) desc,
    relation asc, side asc, rank asc
