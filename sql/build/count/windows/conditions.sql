-- Each kind of row that sentences give to cooccurrences, with a number that spells it out.
select
    window_kinds.*,
    distances.distance::integer as distance,
    sides.is_rightward,
    others.has_other_lemma,
    middles.has_middle_lemma,
    (
        512 * window_kinds.kind + 8 * distances.distance + 4 * sides.is_rightward::integer
        + 2 * others.has_other_lemma::integer + middles.has_middle_lemma::integer
    )::integer as number
from window_kinds
cross join range(1, 51) as distances (distance)
cross join (values (true), (false)) as sides (is_rightward)
cross join (values (true), (false)) as others (has_other_lemma)
cross join (values (true), (false)) as middles (has_middle_lemma)
where distances.distance = 2 or not middles.has_middle_lemma
