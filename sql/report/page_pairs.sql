-- The part of a model's lists that a page holds.
select
    headword.place,
    top_lists.rank,
    headword.word_id,
    candidate.word_id as neighbour_id,
    candidate.place as neighbour_place,
    top_lists.score,
    top_lists.kind
from top_lists
inner join page_words as headword on top_lists.word = headword.word
inner join page_words as candidate on top_lists.neighbour = candidate.word
where top_lists.model = $model and headword.place < $words and top_lists.rank <= $top
