-- The two words before and the two words after an unambiguous form: Sarmento et al.'s [-2, +2].
set variable words_before = true;  -- whether the two words before it count
set variable words_after = true;  -- whether the two words after it count

-- Hint: joins as written.
select * from trigram_sides
where ($words_before and relation = 'left') or ($words_after and relation = 'right')
