-- Single words up to two places left (L2, L1) or right (R1, R2). Needs no lexicon.

-- Hint: joins as written.
select
    coded_windows.source,
    ngram_words.word,
    window_attributes.relation,
    window_attributes.attribute,
    coded_windows.frequency
from coded_windows
inner join ngram_words on coded_windows.code = ngram_words.code
inner join window_attributes on coded_windows.attribute_code = window_attributes.attribute_code
