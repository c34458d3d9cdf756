-- Rows and orders per part. Each order counts the same text, so the largest total is its size.
with orders as (
    select
        part_id,
        n,
        sum(frequency) as words,
        count(*) as entries
    from coded_rows
    group by part_id, n
)

select
    part_id,
    max(words) as words,
    sum(entries) as entries,
    list(n order by n) as ngram_orders
from orders
group by part_id
