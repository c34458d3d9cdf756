-- The most changed words of one comparison.
select * exclude (comparison) from _distsim.changes
where comparison = $name
order by change desc, word asc
limit $top
