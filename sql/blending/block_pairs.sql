-- A block of words' rows of vector_pairs, from the engine's two kinds of pair.
with nearest as (
    select
        *,
        row_number()
            over (partition by word_id order by round(score, 5) desc, neighbour_id asc)
        ::integer
            as rank
    from scored_pairs
    where round(score, 5) > 0
    qualify rank <= $top
)

select
    word_id,
    neighbour_id,
    round(coalesce(nearest.score, scored_candidates.score), 5)::float as cosine,
    scored_candidates.rank as corpus_rank,
    nearest.rank as vector_rank
from scored_candidates
full join nearest using (word_id, neighbour_id) -- noqa: ST07
order by word_id, neighbour_id
