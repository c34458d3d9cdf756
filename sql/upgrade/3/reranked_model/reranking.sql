-- The re-ranking, by the factors that the model keeps in adjustments.
select
    candidates.word_id,
    candidates.neighbour_id,
    coalesce(own.hubness_factor, 1) * coalesce(other.hubness_factor, 1) as hubness,
    coalesce(own.frequency_factor, 1) * coalesce(other.frequency_factor, 1) as frequency,
    case when opposites.word_id is null then 1 else 0.5::double end as opposite,
    candidates.score * coalesce(own.factor, 1) * coalesce(other.factor, 1) * opposite as score
from candidates
left join adjustments as own on candidates.word_id = own.word_id
left join adjustments as other on candidates.neighbour_id = other.word_id
left join opposites
    on candidates.word_id = opposites.word_id and candidates.neighbour_id = opposites.neighbour_id
