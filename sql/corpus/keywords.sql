-- The words that are more frequent on one side of a comparison, but not found to be used
-- differently there; strongest first. One row per comparison and word.
select
    counts.comparison,
    counts.word,
    case when counts.log_ratio > 0 then 'second' else 'first' end as side,
    counts.* exclude (comparison, word)
from _distsim.compared_frequencies as counts
anti join _distsim.changes
    on
        counts.comparison = changes.comparison and counts.word = changes.word
        and changes.is_significant
-- The usual limit, which is p < 0.0001.
where counts.log_likelihood >= 15.13
order by counts.comparison asc, counts.log_likelihood desc, counts.word asc
