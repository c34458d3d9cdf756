-- A line of a batch that is still to be read.
select line from lines
where batch > $batch
order by line
limit 1
