-- The size of the count table.
select
    (select count(*) from attribute_frequencies) as attributes,
    (select count(*) from cell_counts) as cells
