-- The asked pairs whose words are both compared. As a table, they let the scan of the weights skip
-- all other words.
select
    asked_pairs.word,
    asked_pairs.other,
    of_word.word_id,
    of_other.word_id as other_id
from asked_pairs
inner join word_forms as one on asked_pairs.word = one.form and not one.is_lemma_too
inner join word_forms as two on asked_pairs.other = two.form and not two.is_lemma_too
inner join vocabulary as of_word on one.word = of_word.word
inner join vocabulary as of_other on two.word = of_other.word
