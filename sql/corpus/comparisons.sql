-- The stored comparisons of two parts of the corpus, which are called sides. One row for each.
select * exclude (digest) from _distsim.comparison_entries
where digest <> ''
order by name
