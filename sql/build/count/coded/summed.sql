-- A coded part of the contexts, summed by its keys and by source. In place of `all_keys` stand
-- key_1, key_2 and so on, as GROUPING SETS takes no COLUMNS().
select
    grouping(source) = 1 as is_cell,
    source,
    word_code,
    columns('^key_'),
    -- One frequency that cannot be counted spoils its sum.
    sum(if(frequency >= 0, frequency, 'nan')) as total
from wanted
group by grouping sets ((word_code, all_keys), (source))
