-- The re-ranking's rows for the asked pairs, with all its columns.
select reranked.* from reranked
semi join measured
    on reranked.word_id = measured.word_id and reranked.neighbour_id = measured.neighbour_id
