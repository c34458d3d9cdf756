-- What each source gave.
select
    source,
    sum(frequency) as frequency
from occurrences
group by source
