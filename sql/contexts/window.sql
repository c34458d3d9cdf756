-- The word forms around a form, each with its place: L2 is two places left, R1 one place right.
set variable "window" = 2::integer;  -- how many places to each side -- noqa: PRS

-- Hint: joins as written.
select
    source,
    word_of(form_code) as word,
    case when is_rightward then 'R' else 'L' end || distance as relation,
    case when is_rightward then 'R' else 'L' end || distance
    || ' ' || word_of(other_form_code) as attribute,
    frequency
from cooccurrences
where distance <= $window
