-- The sentences are looked at in a sample of up to eight million tokens.
select
    greatest(1, ceil(coalesce(sum(frequency), 0) / 8e6))::integer as one_in,
    coalesce(sum(frequency), 0) / one_in as tokens
from token_counts
