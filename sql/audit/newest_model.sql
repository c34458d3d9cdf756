-- The model on whose counts a new scheme is tried.
select name from _distsim.builds
where kind <> 'vectors'
order by built_at desc
limit 1
