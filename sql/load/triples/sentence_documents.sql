-- Ready-made triples come from no sentence.
select
    null::bigint as sentence,
    null::integer as document
where false
