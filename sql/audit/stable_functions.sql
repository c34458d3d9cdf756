-- The built-in functions whose result depends on their arguments alone.
select
    function_name || '()' as name,
    bool_and(function_type = 'scalar') or function_name in ('if', 'nullif') as is_scalar
from duckdb_functions()
group by function_name
having
    -- Only on timestamps do these four depend on a setting, the time zone.
    bool_and(
        internal and (
            coalesce(stability, 'CONSISTENT') = 'CONSISTENT'
            or function_name in ('+', '-', 'range', 'generate_series')
        )
    )
    and (
        not bool_or(function_type = 'table')
        or function_name in ('range', 'generate_series', 'unnest', 'repeat')
    )
