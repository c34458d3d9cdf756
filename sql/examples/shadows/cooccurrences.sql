-- Stands in for cooccurrences: those of the candidates.
select
    * exclude (candidate, form, lemma, low, high),
    1::bigint as frequency
from sample_pairs
