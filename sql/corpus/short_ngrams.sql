-- The rows of coded_ngrams, with words for codes. One row per source and bigram or trigram.
select
    coded_ngrams.source,
    coded_ngrams.n,
    first_word.word as w1,
    second_word.word as w2,
    third_word.word as w3,
    coded_ngrams.frequency
from coded_ngrams
-- Left joins throughout: an inner one makes DuckDB expect few rows, and plan joins the wrong way.
left join ngram_words as first_word on coded_ngrams.first_code = first_word.code
left join ngram_words as second_word on coded_ngrams.second_code = second_word.code
left join ngram_words as third_word on coded_ngrams.third_code = third_word.code
