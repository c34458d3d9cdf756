-- One row per sentence, with its words as parallel lists.
with gathered as (
    select
        part_id,
        sentence,
        list_grade_up(list(position)) as reading_order,
        list(type_number) as type_numbers,
        list(head) as heads,
        list(relation) as relations
    from treebank_words
    group by part_id, sentence
)

select
    part_id,
    sentence,
    list_select(type_numbers, reading_order) as type_numbers,
    list_select(heads, reading_order) as heads,
    list_select(relations, reading_order) as relations
from gathered
order by sentence
