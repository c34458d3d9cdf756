-- A model's vector_pairs, and the asked pairs that are not among them.
select * from vector_pairs
union all by name
select
    unlisted_pairs.word_id,
    unlisted_pairs.neighbour_id,
    list_dot_product(own.vector, other.vector) as cosine
from unlisted_pairs
inner join vectors as own on unlisted_pairs.word_id = own.word_id
inner join vectors as other on unlisted_pairs.neighbour_id = other.word_id
