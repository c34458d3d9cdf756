-- The lists that a worker found.
select * from candidate_ids
