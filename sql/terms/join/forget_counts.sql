-- Takes out what was counted from the sentences of some loads.
delete from _distsim.lexicon_entries using chosen_parts
where lexicon_entries.part_id = chosen_parts.part_id;

delete from _distsim.triple_counts using chosen_parts
where triple_counts.part_id = chosen_parts.part_id;
