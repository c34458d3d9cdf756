-- A shard's sentences, as the store has them, where slices_of looks.
select * exclude (source, stored_row) from selected_sentences
