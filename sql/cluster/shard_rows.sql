-- A shard's share of the rows that are dealt out.
select * exclude (turn) from given
where turn >= $start and turn < $stop
