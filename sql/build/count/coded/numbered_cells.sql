-- A coded part's sums, by id. A cell repeats where two codes or sets of keys are spelled alike.
with numbered_words as (
    select
        words.word_code,
        word_ids.word_id
    from words
    inner join word_ids on words.word = word_ids.word
),

numbered_attributes as materialized (
    select
        attributes.* exclude (attribute, relation),
        attribute_ids.attribute_id
    from attributes
    inner join attribute_ids
        on
            attributes.attribute = attribute_ids.given_attribute
            and attributes.relation is not distinct from attribute_ids.relation
)

select
    numbered_words.word_id,
    numbered_attributes.attribute_id,
    sums.total as frequency,
    sums.portion
from sums
natural inner join numbered_words
natural inner join numbered_attributes
where sums.is_cell
