-- One of so many even stretches of a file's rows, counted from 0.
select * exclude (file_row_number)
from read_parquet($path, file_row_number = true, hive_partitioning = false)
where
    file_row_number >= (select num_rows * $shard // $shards from parquet_file_metadata($path))
    and file_row_number < (select num_rows * ($shard + 1) // $shards from parquet_file_metadata($path))
