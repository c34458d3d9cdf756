-- The occurrences that overlap, in the order of their claim: the longest first, then the leftmost.
select
    match_id,
    sentence,
    first,
    last
from matches
where is_contested
order by sentence asc, last - first desc, first asc
