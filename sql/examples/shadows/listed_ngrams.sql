-- Stands in for listed_ngrams: the sample's bigrams and trigrams.
select
    ngrams.source,
    ngrams.n,
    first_word.code as first_code,
    second_word.code as second_code,
    third_word.code as third_code,
    ngrams.frequency
from ngrams
inner join ngram_words as first_word on ngrams.w1 = first_word.word
inner join ngram_words as second_word on ngrams.w2 = second_word.word
left join ngram_words as third_word on ngrams.w3 = third_word.word
