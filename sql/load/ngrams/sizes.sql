-- Occurrences and rows per part and order.
select
    part_id,
    n,
    sum(frequency) as words,
    sum(entries) as entries,
    [n] as ngram_orders
from sums
group by part_id, n
