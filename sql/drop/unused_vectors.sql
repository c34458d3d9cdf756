-- Removes an encoder's vectors for the words that no source has any longer.
delete from _distsim.vector_entries
where
    part_id in (select parts.part_id from _distsim.parts where parts.format = 'encoder')
    and word not in (
        select words.word from _distsim.words
        union all
        select token_types.lemma from _distsim.token_types
        union all
        select lexicon_entries.lemma from _distsim.lexicon_entries
        union all
        select unnest([triple_counts.head, triple_counts.dependent]) from _distsim.triple_counts
        union all
        select attribute_counts.word from _distsim.attribute_counts
    );

update _distsim.parts
set
    words = (
        select count(*) from _distsim.vector_entries
        where vector_entries.part_id = parts.part_id
    )
where format = 'encoder';

update _distsim.parts set entries = words
where format = 'encoder';
