-- The weights that pruning left, by id. One row per compared word and kept attribute.
-- As in JoBimText, the attributes of too many words go, and then each word keeps its strongest.
with selective as (
    select attribute_id from all_weights
    group by attribute_id
    having $words_per_attribute is null or count(*) <= $words_per_attribute
)

select all_weights.* from all_weights
semi join selective on all_weights.attribute_id = selective.attribute_id
qualify
    $attributes_per_word is null
    or row_number() over (
        partition by all_weights.word_id
        order by round(all_weights.weight, 9) desc, all_weights.attribute_id asc
    ) <= $attributes_per_word
order by all_weights.word_id, all_weights.attribute_id
