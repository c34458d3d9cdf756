-- Applies a higher cut-off to weights that are already computed.
delete from cell_weights
where word_id not in (select vocabulary.word_id from vocabulary)
