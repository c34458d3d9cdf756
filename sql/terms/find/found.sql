-- The terms that were found, in their order.
select * from found_terms
