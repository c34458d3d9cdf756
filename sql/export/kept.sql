-- The pairs that passed, in order.
select * exclude (confidence, reason) from screened
where reason is null
order by word, rank
