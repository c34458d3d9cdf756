-- The asked pairs that share something but are no candidates, as candidates past the last rank.
select
    measured.word_id,
    measured.neighbour_id,
    measured.word,
    measured.other as neighbour,
    $rank::integer as rank,
    measured.score
from measured
anti join candidate_ids
    on
        measured.word_id = candidate_ids.word_id
        and measured.neighbour_id = candidate_ids.neighbour_id
where measured.score <> 0
