-- The attributes whose sentences are wanted. NULL stands for any.
select
    generate_subscripts($attributes::varchar[], 1) - 1 as cell,
    unnest($attributes::varchar[]) as attribute
