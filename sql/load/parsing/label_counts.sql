-- The labels that a parser can give, as if each stood once in a file.
select
    0 as file_id,
    unnest($labels::varchar[]) as relation,
    0 as line,
    1 as frequency
