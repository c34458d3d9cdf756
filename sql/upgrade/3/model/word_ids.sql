-- An old model's words.
select * from word_frequencies
