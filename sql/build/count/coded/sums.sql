-- A coded part's sums. One of 0 is the same as none.
select * from summed
where total <> 0
