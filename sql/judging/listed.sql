-- The words that have a list in one model.
select word from neighbours
where rank = 1
