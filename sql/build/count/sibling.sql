-- A model whose counts can be used again; the one being rebuilt if it qualifies.
select name from _distsim.builds
where counts_key = $counts_key
order by lower(name) = lower($name) desc, built_at desc
limit 1
