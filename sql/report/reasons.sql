-- The strongest shared attributes of the first lists on a page, each with its share of the sum
-- behind the score, as in sql/lookup/explain.sql. One row per pair and attribute.
select
    page_pairs.place,
    page_pairs.rank,
    shares.shared_attributes,
    shares.rank as strength,
    shares.attribute_id,
    shares.strength / nullif(shares.shared, 0) as share
from shares
inner join page_pairs
    on shares.word_id = page_pairs.word_id and shares.group_number = page_pairs.rank
