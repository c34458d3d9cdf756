-- What each source gives.
select
    source,
    sum(frequency::double) as frequency
from coded_windows
group by source
