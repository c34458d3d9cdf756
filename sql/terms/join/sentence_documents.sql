-- The document of each sentence of stored rows.
select distinct
    sentence_key(part_id, sentence) as sentence,
    document
from read_rows
