-- How often words stand on the two sides of a comparison. One row per comparison and word.
select
    counts.comparison,
    counts.word,
    counts.first_frequency,
    counts.second_frequency,
    1e6 * counts.first_frequency / sides.first_words as first_per_million,
    1e6 * counts.second_frequency / sides.second_words as second_per_million,
    -- Hardie (2014), who counts an absent word as half an occurrence.
    log2(greatest(counts.second_frequency, 0.5) / sides.second_words)
    - log2(greatest(counts.first_frequency, 0.5) / sides.first_words) as log_ratio,
    counts.log_likelihood
from _distsim.frequency_entries as counts
inner join _distsim.comparison_entries as sides on counts.comparison = sides.name
