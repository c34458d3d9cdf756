-- Each pair of the first lists on a page, as a group of one for sql/lookup/shares.sql.
select
    word_id,
    rank as group_number,
    neighbour_id
from page_pairs
where place < $words
