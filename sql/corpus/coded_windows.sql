-- Each bigram and trigram seen from both of its ends, which are one or two places apart.
-- One row per source, n-gram and end. The codes are those of ngram_words and window_attributes.
select
    source,
    first_code as code,
    4 * coalesce(third_code, second_code) + n - 2 as attribute_code,
    true as is_rightward,
    frequency
from coded_ngrams
union all
select
    source,
    coalesce(third_code, second_code) as code,
    4 * first_code + n as attribute_code,
    false as is_rightward,
    frequency
from coded_ngrams
