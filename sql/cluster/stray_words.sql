-- A word outside the block, which would spoil the order of the weights.
select word_id from given
where word_id is null or word_id not between $first_id and $last_id
order by word_id
limit 1
