-- The bundles that hold any text, first side first.
select
    bundle,
    side,
    sum(tokens)::bigint as tokens
from row_bundles
group by bundle, side
order by bundle
