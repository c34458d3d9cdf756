-- The word id of each of the batch's token types. The type -1 stands past a sentence's end.
select
    new_types.type_number,
    words.word_id
from new_types
inner join _distsim.words on new_types.word = words.word
union all
select
    -1 as type_number,
    null as word_id
