-- The weights of a block of words, in their stored order.
select * from cell_weights
where word_id between $first_id and $last_id
