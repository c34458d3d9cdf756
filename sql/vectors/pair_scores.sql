-- The score of each asked pair whose words are both compared.
select
    asked_pairs.word,
    asked_pairs.other,
    list_cosine_similarity(of_word.vector::double[], of_other.vector::double[]) as score
from asked_pairs
inner join vectors as of_word on asked_pairs.word = of_word.word
inner join vectors as of_other on asked_pairs.other = of_other.word
