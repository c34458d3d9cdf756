-- Each attribute's total and number of distinct words.
select
    attribute_id,
    sum(frequency) as attribute_total,
    count(*) as attribute_words
from cell_counts
group by attribute_id
