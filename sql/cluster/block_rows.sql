-- The counts or weights of a block of words, in their stored order.
select * from given
where word_id between $first_id and $last_id
