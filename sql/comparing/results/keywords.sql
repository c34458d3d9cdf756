-- The strongest keywords of each side of one comparison.
select * exclude (comparison) from _distsim.keywords
where comparison = $name
qualify row_number() over (partition by side order by log_likelihood desc, word asc) <= $top
order by side asc, log_likelihood desc, word asc
