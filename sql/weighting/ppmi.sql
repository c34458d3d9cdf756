-- Positive pointwise mutual information: pairs rarer than chance get no weight.
set variable k = 1;  -- the shift: a pair must be k times as frequent as chance would make it

select
    word_id,
    attribute_id,
    greatest(0, mi - log2($k)) as weight
from mutual_information
