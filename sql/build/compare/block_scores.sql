-- The scored pairs of a block of words, by id. With a $border, only those that lie across it.
select
    headword.word_id,
    candidate.word_id as neighbour_id,
    similarities.score
from similarities
inner join vocabulary as headword on similarities.word = headword.word
inner join vocabulary as candidate on similarities.neighbour = candidate.word
where
    similarities.word between $first_word and $last_word
    and coalesce((headword.word_id < $border) <> (candidate.word_id < $border), true)
