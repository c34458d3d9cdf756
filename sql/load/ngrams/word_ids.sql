-- The id in the store of each of a batch's words, in the order of their codes.
select words.word_id from new_words
inner join _distsim.words on new_words.word = words.word
order by new_words.code
