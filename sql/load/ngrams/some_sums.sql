-- A stretch of a batch's n-grams, for the session that stores them.
select * from sums
where rowid >= $start and rowid < $start + $size
