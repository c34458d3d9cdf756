-- The code of each new spelling, in their order.
select batch_words.word_id from spelled
inner join batch_words on spelled.word = batch_words.word
order by spelled.place
