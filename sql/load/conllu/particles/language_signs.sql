-- Words that tell a language which writes a verb's particle as its prefix (1: German, Dutch) from
-- one which does not (-1: English, Scandinavian). One row per word. Some tell only as particles.
select
    unnest(string_split(words, ' ')) as word,
    is_particle,
    vote
from (
    values
        ('ab an auf aus bei ein mit nach vor zu zurück', true, 1),
        ('aan bij door mee terug toe uit voor', true, 1),
        ('around away back down off on out up', true, -1),
        ('fram frem ind inn med opp på til till ud upp ut', true, -1),
        -- Both kinds have these, and English has both 'take over' and 'overtake'.
        ('in over', true, 0),
        ('das der die nicht und een het niet van', false, 1),
        ('and the to att inte och ikke og på', false, -1)
) as lists (words, is_particle, vote) -- noqa: AL05
