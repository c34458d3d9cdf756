-- The pairs that the chosen gold standards score.
select distinct
    word,
    other
from _distsim.word_pairs
where list_contains($gold, source)
