-- The rows of window_rows, in their stored order.
select
    rowid as stored_row,
    portion,
    part_id,
    len(tokens)::integer as tokens
from window_rows
