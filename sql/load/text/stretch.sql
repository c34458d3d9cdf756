-- A stretch of a batch's lines, in reading order.
select
    part_id,
    sentence_key(file_id, line) as sentence,
    text
from lines
where batch = $batch and rowid between $first and $last
