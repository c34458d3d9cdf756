-- For its columns.
select * from reranking
where false
