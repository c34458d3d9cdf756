-- Leaves out the halves of phrases.
update screened
set reason = 'halves of a phrase'
from adjacent
where screened.word = adjacent.word and screened.neighbour = adjacent.neighbour
