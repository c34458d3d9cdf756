-- The re-ranking's row for the one pair that was asked, if it has one.
select * from reranked_pairs
