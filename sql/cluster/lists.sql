-- The lists that a worker found.
select * from neighbour_ids
