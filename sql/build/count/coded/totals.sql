-- What each source gave to a coded part.
select
    source,
    total as frequency
from sums
where not is_cell
