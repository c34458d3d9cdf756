-- What a part makes of each kind of row that it counts. A slot is a set of keys, codes aside.
select
    conditions.number,
    conditions.distance,
    conditions.is_rightward,
    coded_occurrences.* exclude (source, word_code),
    (dense_rank() over (order by row(*columns('^key_'))) - 1)::integer as slot
from coded_occurrences
left join conditions on coded_occurrences.word_code = conditions.number
where coded_occurrences.frequency is distinct from 0
