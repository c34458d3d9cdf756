-- The re-ranked score of each scored pair. A word without a list of its own has the factor 1.
select
    measured.* replace (
        measured.score * coalesce(of_word.factor, 1) * coalesce(of_neighbour.factor, 1) as score
    )
from measured
left join adjustments as of_word on measured.word_id = of_word.word_id
left join adjustments as of_neighbour on measured.neighbour_id = of_neighbour.word_id
