-- The documents of the selected inputs that are not counted. Only a model leaves any out.
select null::integer as document
where false
