-- The patterns of contrast, on which re-ranked lists depend.
select md5(list((language, pattern, weight) order by language, pattern)::varchar) as digest
from _distsim.contrast_patterns
