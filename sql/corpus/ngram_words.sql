-- The words behind the codes of coded_ngrams. One row per word.
select
    word_id as code,
    word
from _distsim.words
