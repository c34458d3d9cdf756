-- The rows of two_counts with Dunning's log-likelihood ratio, over the four cells of their table:
-- first_frequency out of first_total, and second_frequency out of second_total.
with rated as (
    select
        *,
        (first_frequency + second_frequency) / (first_total + second_total) as rate,
        first_total - first_frequency as first_rest,
        second_total - second_frequency as second_rest
    from two_counts
)

select
    * exclude (rate, first_rest, second_rest, first_total, second_total),
    first_frequency < rate * first_total as is_of_second,
    -- An empty cell adds nothing.
    greatest(0, 2 * (
        if(first_frequency > 0, first_frequency * ln(first_frequency / first_total / rate), 0)
        + if(second_frequency > 0, second_frequency * ln(second_frequency / second_total / rate), 0)
        + if(first_rest > 0 and rate < 1, first_rest * ln(first_rest / first_total / (1 - rate)), 0)
        + if(
            second_rest > 0 and rate < 1,
            second_rest * ln(second_rest / second_total / (1 - rate)), 0
        )
    )) as log_likelihood
from rated
