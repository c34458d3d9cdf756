-- For a model that flags none.
select
    null::varchar as word,
    null::varchar as neighbour
where false
