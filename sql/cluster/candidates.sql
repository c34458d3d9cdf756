-- A block's best neighbours in each block.
select * exclude (rank) from partial_lists
where word_id between $first_id and $last_id
