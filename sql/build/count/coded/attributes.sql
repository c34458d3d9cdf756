-- A coded part's attributes, spelled. One row per set of keys.
select * replace (attribute::varchar as attribute, relation::varchar as relation) from spelling
