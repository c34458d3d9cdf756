-- The stored lists, by id. One row per word and rank. Without a re-ranking, they are the measure's.
select * from candidate_ids
