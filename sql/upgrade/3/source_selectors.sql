-- source_selectors takes its place. No model's view calls it.
drop macro if exists _distsim.is_chosen
