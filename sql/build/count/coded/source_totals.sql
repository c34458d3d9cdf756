-- A coded part's totals, to join those of the other parts.
select * from totals
