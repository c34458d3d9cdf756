-- Removes the token types and words that no source has any longer.
delete from _distsim.token_types
where type_id not in (
    select unnest(sentences.type_ids) from _distsim.sentences
    union
    select unnest(originals.type_ids) from _distsim.unjoined_sentences as originals
    union
    select type_trigrams.first_type from _distsim.type_trigrams
);

delete from _distsim.words
where word_id not in (
    select unnest([grams.w1, grams.w2, grams.w3, grams.w4, grams.w5][:grams.n])
    from _distsim.ngram_counts as grams
    union
    select token_types.word_id from _distsim.token_types
);
