-- Rows to deal out, each in its turn.
select
    *,
    row_number() over () as turn
from given
