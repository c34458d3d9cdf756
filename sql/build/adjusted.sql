-- The re-ranked score of each scored pair: the measure's, times the factor of each word (1 for a
-- word without a list), and halved for likely opposites.
select
    measured.* replace (
        measured.score * coalesce(of_word.factor, 1) * coalesce(of_neighbour.factor, 1)
        * if(opposites.word_id is null, 1, 0.5) as score
    ),
    coalesce(of_word.factor, 1) * coalesce(of_neighbour.factor, 1) as word_factors,
    opposites.evidence
from measured
left join adjustments as of_word on measured.word_id = of_word.word_id
left join adjustments as of_neighbour on measured.neighbour_id = of_neighbour.word_id
left join opposites
    on measured.word_id = opposites.word_id and measured.neighbour_id = opposites.neighbour_id
