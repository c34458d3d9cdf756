-- The score of each asked pair whose words are both compared, stored or not; 0 if they share
-- nothing. Unlike the similarities view it admits a word with itself.
with pairs as not materialized (
    select * from numbered_pairs
),

own as (
    select cell_weights.* from cell_weights
    semi join pairs on cell_weights.word_id = pairs.word_id
),

others as (
    select cell_weights.* from cell_weights
    semi join pairs on cell_weights.word_id = pairs.other_id
),

shared_sums as (
    select
        pairs.word_id,
        pairs.other_id,
        sum(shared_term(own.weight, others.weight)::double) as shared
    from pairs
    inner join own on pairs.word_id = own.word_id
    inner join others on pairs.other_id = others.word_id and own.attribute_id = others.attribute_id
    group by pairs.word_id, pairs.other_id
),

scored as (
    select
        shared_sums.word_id,
        shared_sums.other_id,
        score(shared_sums.shared, word_norm.norm, other_norm.norm)::double as score
    from shared_sums
    inner join norms as word_norm on shared_sums.word_id = word_norm.word_id
    inner join norms as other_norm on shared_sums.other_id = other_norm.word_id
)

select
    pairs.word,
    pairs.other,
    pairs.word_id,
    pairs.other_id as neighbour_id,
    if(isfinite(scored.score), scored.score, 0) as score
from pairs
left join scored on pairs.word_id = scored.word_id and pairs.other_id = scored.other_id
