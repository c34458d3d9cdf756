-- The attributes' margins, from those in each range of words.
select
    attribute_id,
    sum(attribute_total) as attribute_total,
    sum(attribute_words)::bigint as attribute_words
from partial_margins
group by attribute_id
