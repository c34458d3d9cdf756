-- The stored rows as the window counter reads them. Each has -1 at both ends, and the tokens that
-- it repeats from the next row go down from -2.
select
    part_id,
    list_concat([-1], type_ids, list_transform(next_type_ids, lambda id: -2 - id), [-1]) as tokens
from selected_sentences
