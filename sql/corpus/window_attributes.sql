-- The attributes that the window contexts can give. One row per word and place.
select
    4 * ngram_words.code + places.number as attribute_code,
    places.relation,
    places.relation || ' ' || ngram_words.word as attribute
from ngram_words
cross join (values (0, 'R1'), (1, 'R2'), (2, 'L1'), (3, 'L2')) as places (number, relation)
