-- Narrows the common headwords to one half.
delete from common_words
where half_of(word) <> $half
