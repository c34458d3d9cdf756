-- The size of the text, and how often a term must occur in it: 3 times in a million tokens, and
-- 7 times in 30 million.
select
    coalesce(sum(frequency), 0)::bigint as tokens,
    greatest(3, round(tokens ** 0.25 / 10))::integer as fewest
from type_counts
