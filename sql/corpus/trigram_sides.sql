-- Trigrams that start or end with an unambiguous form, under that form's lemma.
-- X marks the form's place (Sarmento et al., section 4). One row per source, trigram and side.
with owners as not materialized (
    select
        ngram_words.code,
        unambiguous_forms.lemma,
        unambiguous_forms.pos
    from unambiguous_forms
    inner join ngram_words on unambiguous_forms.form = ngram_words.word
)

select
    trigrams.source,
    owners.lemma as word,
    owners.pos,
    'right' as relation,
    'X ' || near.word || ' ' || far.word as attribute,
    trigrams.frequency
from coded_ngrams as trigrams
inner join owners on trigrams.first_code = owners.code
inner join ngram_words as near on trigrams.second_code = near.code
inner join ngram_words as far on trigrams.third_code = far.code
where trigrams.n = 3
union all
select
    trigrams.source,
    owners.lemma as word,
    owners.pos,
    'left' as relation,
    far.word || ' ' || near.word || ' X' as attribute,
    trigrams.frequency
from coded_ngrams as trigrams
inner join owners on trigrams.third_code = owners.code
inner join ngram_words as near on trigrams.second_code = near.code
inner join ngram_words as far on trigrams.first_code = far.code
where trigrams.n = 3
