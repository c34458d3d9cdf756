-- Stands in for continuations: listed_ngrams has all that the sample gives.
select * from _distsim.continuations
where false
