-- The metadata, each value as text that casts to the type of its column.
select
    document_values.document,
    document_values.key,
    case column_types.type
        when 'varchar' then document_values.value
        when 'date' then as_date(document_values.value, column_types.format)::varchar
        when 'double' then replace(unless_missing(document_values.value), ',', '.')
        else unless_missing(document_values.value)
    end as value
from _distsim.document_values
inner join column_types on document_values.key = column_types.key
