-- The row of a comparison in comparison_entries.
select unnest($entry)
