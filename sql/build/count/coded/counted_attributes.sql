-- The attributes that occur.
select * from window_attributes
where attribute_code in (select distinct coded_cells.attribute_code from coded_cells)
