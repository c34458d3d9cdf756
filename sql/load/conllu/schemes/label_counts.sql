-- The dependency labels of a batch of treebanks. One row per file and label.
select
    file_id,
    relation,
    min(line) as line,
    count(*) as frequency
from parsed
where head > 0 and relation is not null
group by file_id, relation
