-- Stands in for form_readings: a tagged form has the shares of the plain one, tagged alike.
select
    corpus_readings.* replace (
        ngram_words.word as form,
        corpus_readings.lemma || ngram_words.word[length(corpus_readings.form) + 1:] as lemma
    )
from corpus_readings
inner join ngram_words on corpus_readings.form = split_part(ngram_words.word, chr(31), 1)
