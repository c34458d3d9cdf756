-- The attributes of a coded part, once for each set of keys.
select
    attribute,
    relation
from attributes
