-- A relation, on its way into a file or out of one.
select * from given
