-- A stretch of a batch's n-grams, for the session that stores them.
select * exclude (entries) from sums
where rowid >= $start and rowid < $start + $size
