-- The word that each new spelling in plain rows stands for.
select
    place,
    fold(text) as word
from spellings
