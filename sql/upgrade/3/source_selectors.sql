-- --source now selects documents. No model's view calls this.
drop macro if exists _distsim.is_chosen
