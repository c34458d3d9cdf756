-- The model's sources that have n-grams but no sentences.
select part_id from inputs
where
    is_selected and len(ngram_orders) > 0
    and part_id not in (select distinct sentences.part_id from _distsim.sentences)
