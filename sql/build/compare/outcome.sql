-- What the weighting and the measure left, to explain a model without lists.
select
    (select count(*) from cell_weights) as weights,
    (select max(weight) from cell_weights) as highest_weight,
    (select max(frequency) from cell_counts) as highest_frequency
