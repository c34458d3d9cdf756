-- The cosine of two vectors. One row per ordered pair of words.
-- Filter on word = 'literal', or all pairs are computed.
select
    of_word.word,
    of_neighbour.word as neighbour,
    list_cosine_similarity(of_word.vector::double[], of_neighbour.vector::double[]) as score,
    null::bigint as shared_attributes
from vectors as of_word
inner join vectors as of_neighbour on of_word.word_id <> of_neighbour.word_id
