-- Removes sources. Models keep their counts and lists.
create temp table dropped as
select part_id from _distsim.parts
where source in (select unnest($names::varchar[]));

delete from _distsim.sentences using dropped
where sentences.part_id = dropped.part_id;

delete from _distsim.unjoined_sentences using dropped
where unjoined_sentences.part_id = dropped.part_id;

delete from _distsim.term_counts using dropped
where term_counts.part_id = dropped.part_id;

delete from _distsim.type_trigrams using dropped
where type_trigrams.part_id = dropped.part_id;

delete from _distsim.document_entries using dropped
where document_entries.part_id = dropped.part_id;

delete from _distsim.metadata_entries using dropped
where metadata_entries.part_id = dropped.part_id;

delete from _distsim.triple_counts using dropped
where triple_counts.part_id = dropped.part_id;

delete from _distsim.ngram_counts using dropped
where ngram_counts.part_id = dropped.part_id;

delete from _distsim.attribute_counts using dropped
where attribute_counts.part_id = dropped.part_id;

delete from _distsim.lexicon_entries using dropped
where lexicon_entries.part_id = dropped.part_id;

delete from _distsim.gold_entries using dropped
where gold_entries.part_id = dropped.part_id;

delete from _distsim.judgement_entries using dropped
where judgement_entries.part_id = dropped.part_id;

delete from _distsim.pair_entries using dropped
where pair_entries.part_id = dropped.part_id;

delete from _distsim.vector_entries using dropped
where vector_entries.part_id = dropped.part_id;

delete from _distsim.pattern_entries using dropped
where pattern_entries.part_id = dropped.part_id;

delete from _distsim.files using dropped
where files.part_id = dropped.part_id;

delete from _distsim.parts using dropped
where parts.part_id = dropped.part_id;
