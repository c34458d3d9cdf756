-- Keeps a batch of n-grams. Repeated rows add up.
insert into _distsim.ngram_counts
select
    * exclude (frequency),
    sum(frequency) as frequency
from coded_rows
group by all
