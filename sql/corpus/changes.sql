-- How differently words are used on the two sides of a comparison, most changed first.
-- One row per comparison and word that is frequent enough on both.
select
    entries.comparison,
    entries.word,
    entries.change,
    entries.q_value <= 0.05 as is_significant,
    entries.q_value,
    counts.* exclude (comparison, word, log_likelihood),
    entries.gained,
    entries.lost,
    entries.first_neighbours,
    entries.second_neighbours
from _distsim.change_entries as entries
inner join _distsim.compared_frequencies as counts
    on entries.comparison = counts.comparison and entries.word = counts.word
order by entries.comparison asc, entries.change desc, entries.word asc
