-- Stands for cooccurrences, with one row of each kind. A word's code is the number of its kind.
select
    '' as source,
    number as form_code,
    if(has_lemma, number, null) as lemma_code,
    pos,
    share,
    distance,
    is_rightward,
    1 as other_form_code,
    if(has_other_lemma, 1, null) as other_lemma_code,
    if(has_middle_lemma, 1, null) as middle_lemma_code,
    1::bigint as frequency
from conditions
