-- Favours words that are high in each other's lists: one over the geometric mean of the two ranks.
set variable absent_rank = 1000;  -- stands in where the neighbour does not list the word

select
    own.word_id,
    own.neighbour_id,
    own.rank as own_rank,
    coalesce(back.rank, $absent_rank) as back_rank,
    1 / sqrt(own_rank::double * back_rank) as score
from candidates as own
left join candidates as back on own.word_id = back.neighbour_id and own.neighbour_id = back.word_id
