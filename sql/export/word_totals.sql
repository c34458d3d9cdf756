-- The total of each compared word, in the order of the matrix's rows.
select word_frequencies.word_total from word_frequencies
semi join vocabulary on word_frequencies.word_id = vocabulary.word_id
order by word_frequencies.word_id
