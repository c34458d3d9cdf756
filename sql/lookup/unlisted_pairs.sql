-- The asked pairs that were not re-ranked but have a score, as candidates past the last rank.
select distinct
    measured.word_id,
    measured.neighbour_id,
    headword.word,
    candidate.word as neighbour,
    $rank::integer as rank,
    measured.score
from measured
inner join vocabulary as headword on measured.word_id = headword.word_id
inner join vocabulary as candidate on measured.neighbour_id = candidate.word_id
anti join
    listed
    on measured.word_id = listed.word_id and measured.neighbour_id = listed.neighbour_id
where measured.score <> 0 or $has_vectors
