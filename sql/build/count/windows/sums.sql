-- What the window counter found, like ../coded/sums.sql but with one number for each set of keys.
select * from found_cells
