-- Narrows the common headwords to those with a number of attributes.
delete from common_words
where not coalesce(word_attributes between $low and coalesce($high, word_attributes), false)
