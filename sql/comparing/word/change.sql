-- What a comparison found for one word. One row; without a change if it was not tested.
select
    asked.word,
    counts.* exclude (comparison, word),
    changes.* exclude (
        comparison, word, first_frequency, second_frequency, first_per_million, second_per_million,
        log_ratio
    )
from (select $word::varchar as word) as asked
left join _distsim.compared_frequencies as counts
    on counts.comparison = $name and asked.word = counts.word
left join _distsim.changes on changes.comparison = $name and asked.word = changes.word
