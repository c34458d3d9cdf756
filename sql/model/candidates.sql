-- What a re-ranking chooses from: each word's best neighbours by the measure.
-- One row per word and rank.
select
    candidate_ids.word_id,
    candidate_ids.neighbour_id,
    headword.word,
    candidate.word as neighbour,
    candidate_ids.rank,
    candidate_ids.score
from candidate_ids
left join vocabulary as headword on candidate_ids.word_id = headword.word_id
left join vocabulary as candidate on candidate_ids.neighbour_id = candidate.word_id
