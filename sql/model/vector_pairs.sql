-- The cosine of two words' vectors, for each word's candidates and the 50 words nearest by their
-- vectors. One row per pair; none in a model without --encoder or --vectors.
select
    null::integer as word_id,
    null::integer as neighbour_id,
    null::float as cosine,
    null::integer as corpus_rank,
    null::integer as vector_rank
where false
