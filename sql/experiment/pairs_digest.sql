-- The weights are not kept, so a point must be computed again for other pairs to be scored.
select md5(list((word, other) order by word, other)::varchar) as digest from asked_pairs
