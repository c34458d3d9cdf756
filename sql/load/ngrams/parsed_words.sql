-- The words of a stretch of n-grams.
select unnest([w1, w2, w3, w4, w5][:n]) as word
from parsed
where problem is null and frequency > 0
