-- The stored rows of a batch that have dependencies.
select * from batch_sentences
where heads is not null
