-- What the chosen gold standards can measure.
select
    exists(select 1 from gold_pairs where gold_pairs.kind = 'antonym') as antonym,
    exists(select 1 from gold_pairs where gold_pairs.kind = 'broader') as broader
