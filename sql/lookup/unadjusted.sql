-- Without re-ranking, a pair's score is the measure's.
select * from measured
