-- The occurrences, summed by id. One row per word and attribute seen together.
select
    word_ids.word_id,
    attribute_ids.attribute_id,
    sum(occurrences.frequency) as frequency,
    occurrences.portion
from occurrences
inner join word_ids on occurrences.word = word_ids.word
inner join attribute_ids
    on
        occurrences.attribute = attribute_ids.given_attribute
        and occurrences.relation is not distinct from attribute_ids.relation
group by word_ids.word_id, attribute_ids.attribute_id, occurrences.portion
