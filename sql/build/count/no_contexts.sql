-- What is left of contexts that are coded throughout.
select
    null as word,
    null as attribute,
    null as frequency
where false
