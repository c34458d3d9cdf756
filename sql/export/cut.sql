-- The lowest cut that has the wanted precision; failing that, the one that comes nearest.
select
    *,
    precision >= $precision as is_reached
from precisions
order by is_reached desc, if(is_reached, 0, precision) desc, confidence asc
limit 1
