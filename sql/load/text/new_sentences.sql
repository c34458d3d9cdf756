-- One row per line, or piece of a long one, that has a token, in reading order.
select
    part_id,
    sentence,
    tokens as type_numbers,
    null::integer[] as heads,
    null::varchar[] as relations
from cut_lines
where len(tokens) > 0
