-- Stores the lists that the kernel or the workers found.
insert into candidate_ids by name
select * from found_lists
