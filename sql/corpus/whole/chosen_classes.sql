-- Only a model chooses word classes.
select null::varchar as pos
where false
