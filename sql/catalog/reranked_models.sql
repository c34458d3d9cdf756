-- The models that have a re-ranking.
select name from _distsim.builds
where reranking is not null
