-- For its columns.
select * from reranking
limit 0
