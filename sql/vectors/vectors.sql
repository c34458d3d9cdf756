-- The vectors as they were loaded. One row per compared word.
select
    vocabulary.word_id,
    vocabulary.word,
    vector_entries.vector
from vocabulary
inner join _distsim.vector_entries on vocabulary.word = vector_entries.word
where vector_entries.part_id = $part_id
order by vocabulary.word_id
