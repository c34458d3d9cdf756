-- The words on which a new re-ranking is tried.
select word from word_frequencies
order by word_attributes desc, word asc
limit 500
