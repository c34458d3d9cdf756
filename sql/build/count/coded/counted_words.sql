-- The words that occur.
select * from ngram_words
where code in (select distinct coded_cells.code from coded_cells)
