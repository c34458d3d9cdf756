-- The word forms around a form, whatever their place.
set variable "window" = 2::integer;  -- how many places to each side -- noqa: PRS

-- Hint: joins as written.
select
    source,
    word_of(form_code) as word,
    'near' as relation,
    'near ' || word_of(other_form_code) as attribute,
    frequency
from cooccurrences
where distance <= $window
