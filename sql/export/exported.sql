-- What is exported, in order: the start of the stored lists, or the accepted pairs. An accepted
-- pair outside the lists has no rank or score, and is left out only if the lists are being cut.
with accepted as (
    select
        verdicts.word,
        neighbours.rank,
        verdicts.neighbour,
        neighbours.score
    from verdicts
    left join neighbours
        on verdicts.word = neighbours.word and verdicts.neighbour = neighbours.neighbour
    where $accepted and verdicts.is_synonym
)

select * from neighbours
where not $accepted and rank <= $top and round(score, 9) >= $min_score
union all
select * from accepted
where
    (rank <= $top or $top >= (select coalesce(max(rank), 0) from neighbour_ids))
    and (round(score, 9) >= $min_score or $min_score = 0)
order by word, rank, neighbour
