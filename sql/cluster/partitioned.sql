-- A shard's counts, each with the partition that all files' counts of the same thing go to.
select
    *,
    hash(*columns(* exclude (source, frequency))) % $partitions as partition_number
from shard_counts
