-- The distinct keys of a coded part's attributes.
select distinct columns('^key_') from sums
where is_cell
