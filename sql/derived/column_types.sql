-- The type that all values of each key fit. One row per key. A code with a leading zero stays text,
-- and so do dates of which it is unclear whether day or month comes first.
with known as (
    select distinct
        key,
        unless_missing(value) as value
    from _distsim.document_values
),

date_formats as (
    select
        known.key,
        formats.format
    from known
    cross join
        unnest(['%Y-%m-%d', '%Y/%m/%d', '%d.%m.%Y', '%d/%m/%Y', '%m/%d/%Y'])
            as formats (format)
    where known.value is not null
    group by known.key, formats.format
    having
        bool_and(
            regexp_matches(known.value, '\d{4}')
            and as_date(known.value, formats.format) is not null
        )
    qualify count(*) over (partition by known.key) = 1
)

select
    known.key,
    date_formats.format,
    case
        when date_formats.format is not null then 'date'
        when bool_and(regexp_full_match(known.value, '-?(0|[1-9]\d{0,17})(\.0)?')) then 'bigint'
        when
            bool_and(
                regexp_full_match(known.value, '-?(0|[1-9]\d{0,14})(\.\d+|,\d\d?)?(e[-+]\d\d)?')
            )
            then 'double'
        when bool_and(lower(known.value) in ('true', 'false')) then 'boolean'
        when
            bool_and(
                regexp_matches(known.value, '^\d{4}-\d\d-\d\d')
                and try_cast(known.value as timestamp) is not null
            )
            then 'timestamp'
        else 'varchar'
    end as type
from known
left join date_formats on known.key = date_formats.key
group by known.key, date_formats.format
order by known.key
