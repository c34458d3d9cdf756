-- The stored rows of all running text, with no term joined.
select * from _distsim.sentences
where
    sentence_key(part_id, sentence) not in (
        select sentence_key(originals.part_id, originals.sentence)
        from _distsim.unjoined_sentences as originals
    )
union all by name
select * from _distsim.unjoined_sentences
