-- The sentences to deal out. The rows of a long one share a turn, and so stay in one shard.
select
    *,
    sentence_key(part_id, sentence) as turn
from given
