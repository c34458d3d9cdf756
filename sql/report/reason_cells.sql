-- The cells behind the strongest reason of the first lists on a page: each word's and its
-- neighbour's. `key` is the word's place and the attribute's number on the page.
with strongest as (
    select
        unnest([page_pairs.place, page_pairs.neighbour_place]) as place,
        reasons.attribute_id
    from reasons
    inner join page_pairs on reasons.place = page_pairs.place and reasons.rank = page_pairs.rank
    where reasons.strength = 1 and reasons.place < $words
)

select distinct
    strongest.place || ' ' || reason_attributes.number as key,
    page_words.word,
    reason_attributes.attribute
from strongest
inner join page_words on strongest.place = page_words.place
inner join reason_attributes on strongest.attribute_id = reason_attributes.attribute_id
order by all
