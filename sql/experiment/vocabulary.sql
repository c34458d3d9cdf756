-- A point's compared words, in the shape of a model's.
select
    word_id,
    word,
    is_headword
from _distsim.grid_words
where point_id = $point_id and is_headword is not null
