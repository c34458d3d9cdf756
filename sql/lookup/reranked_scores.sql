-- The asked pairs with their re-ranked scores; 0 for one that the re-ranking leaves out.
select measured.* replace (coalesce(reranked_pairs.score::double, 0) as score)
from measured
left join reranked_pairs
    on
        measured.word_id = reranked_pairs.word_id
        and measured.neighbour_id = reranked_pairs.neighbour_id
