-- The part of the stored lists that is exported, in order.
select * from neighbours
where
    rank <= $top and round(score, 9) >= $min_score
    and (not $accepted or (word, neighbour) in (
        select (consensus.word, consensus.neighbour) from consensus
        where consensus.is_synonym
    ))
order by word, rank
