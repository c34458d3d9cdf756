-- Whether there is anything to count.
select exists(select 1 from cooccurrences) as has_pairs
