-- The part that each file's counts go to.
select * from kept_files
