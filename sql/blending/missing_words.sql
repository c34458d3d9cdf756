-- The compared words that a source has no vector for, the shortest first.
select word from vocabulary
where
    word not in (
        select entries.word from _distsim.vector_entries as entries
        where entries.part_id = $part_id
    )
order by length(word), word
