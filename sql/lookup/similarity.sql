-- The score of the one pair that was asked.
select score from pair_scores
