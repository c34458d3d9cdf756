-- A shard's cells, each with the range of words that it is merged in.
select
    * exclude (portion),
    word_id::bigint * $partitions // $words as partition_number
from numbered_cells
