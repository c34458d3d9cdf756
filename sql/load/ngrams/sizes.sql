-- Occurrences and rows per part and order.
select
    part_id,
    n,
    sum(frequency) as words,
    count(*) as entries,
    [n] as ngram_orders
from coded_rows
group by part_id, n
