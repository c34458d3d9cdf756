-- The score of each asked pair whose words are both compared.
select
    asked_pairs.word,
    asked_pairs.other,
    list_cosine_similarity(of_word.vector::double[], of_other.vector::double[]) as score
from asked_pairs
inner join word_forms as one on asked_pairs.word = one.form and not one.is_lemma_too
inner join word_forms as two on asked_pairs.other = two.form and not two.is_lemma_too
inner join vectors as of_word on one.word = of_word.word
inner join vectors as of_other on two.word = of_other.word
