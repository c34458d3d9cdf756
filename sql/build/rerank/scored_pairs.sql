-- The re-ranking's scores for the words that get a list.
select
    word_id::integer as word_id,
    neighbour_id::integer as neighbour_id,
    score::double as score
from reranking
where
    word_id is null or word_id not in (
        select vocabulary.word_id from vocabulary
        where not vocabulary.is_headword
    )
