-- A model's candidates, and the asked pairs that are not among them.
select * from candidates
union all by name
select * from unlisted_pairs
