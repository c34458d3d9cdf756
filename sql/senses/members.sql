-- Each sense, as a group for sql/lookup/shares.sql.
select
    word_id,
    sense as group_number,
    neighbour_id
from senses
